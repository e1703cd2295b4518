app_sources += files(
  'column-form.c',
  'fields.c',
  'page.c',
  'plot-form.c',
  'plot.c',
  'sweep-form.c',
  'sweeper.c',
  'table.c',
  'trial-form.c',
)
