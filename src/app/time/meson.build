app_sources += files(
  'actions.c',
  'bar.c',
  'pause-when.c',
)
