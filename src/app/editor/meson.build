app_sources += files(
  'actions.c',
  'field-row.c',
  'keys.c',
  'palette.c',
  'panel.c',
  'pieces.c',
  'pointer.c',
  'state.c',
  'swatches.c',
)
