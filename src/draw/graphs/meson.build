draw_sources += files(
  'axes.c',
  'curves.c',
  'energy.c',
  'graph.c',
  'histogram.c',
  'layout.c',
  'legend.c',
  'marks.c',
  'tracing.c',
)
