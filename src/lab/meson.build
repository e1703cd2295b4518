lab_uses = [scene]
lab_sources = []
subdir('analysis')
subdir('instruments')
subdir('notebook')
lab_library = static_library(
  'carom-lab',
  'footprints.c',
  'hand.c',
  'history.c',
  'measure.c',
  'playing.c',
  'recorder.c',
  'relevance.c',
  'run.c',
  'tables.c',
  'timeline.c',
  'trace.c',
  lab_sources,
  include_directories: source_root,
  dependencies: lab_uses,
)
lab = declare_dependency(link_with: lab_library, include_directories: source_root, dependencies: lab_uses)
