app_sources += files(
  'list.c',
  'sidebar.c',
  'slider.c',
)
