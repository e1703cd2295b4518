scene_sources += files(
  'edit.c',
  'field-table.c',
  'fields.c',
  'moving.c',
  'references.c',
  'snap.c',
  'start.c',
  'things.c',
)
