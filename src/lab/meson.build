lab_uses = [scene]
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
  include_directories: source_root,
  dependencies: lab_uses,
)
lab = declare_dependency(link_with: lab_library, include_directories: source_root, dependencies: lab_uses)
