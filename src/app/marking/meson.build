app_sources += files(
  'actions.c',
  'marker.c',
  'overview.c',
  'script.c',
  'table.c',
  'window.c',
)
