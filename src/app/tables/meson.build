app_sources += files(
  'data.c',
  'magnifier.c',
  'sheet-view.c',
)
