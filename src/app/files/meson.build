app_sources += files(
  'files.c',
  'recent.c',
  'rescue.c',
  'saving.c',
  'switching.c',
)
