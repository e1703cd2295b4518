app_sources += files(
  'form.c',
  'plot-editor.c',
  'probe-picker.c',
  'reading.c',
  'view.c',
)
