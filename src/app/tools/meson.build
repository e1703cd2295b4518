app_sources += files(
  'clock.c',
  'data.c',
  'graph-pointer.c',
  'graphs-page.c',
  'impacts-page.c',
  'panel.c',
  'plot-editor.c',
  'probe-picker.c',
  'sheet-view.c',
  'span-box.c',
  'timeline-actions.c',
  'timeline-bar.c',
)
