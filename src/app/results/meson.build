app_sources += files(
  'gates.c',
  'impacts.c',
  'results.c',
  'split.c',
)
