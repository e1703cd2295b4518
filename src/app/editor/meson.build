app_sources += files(
  'editor.c',
  'field-row.c',
  'keys.c',
  'panel.c',
  'pointer.c',
)
