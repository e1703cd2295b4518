lab_uses = [scene]
lab_library = static_library(
  'carom-lab',
  'hand.c',
  'quantities.c',
  'relevance.c',
  'run.c',
  'tables.c',
  'trace.c',
  include_directories: source_root,
  dependencies: lab_uses,
)
lab = declare_dependency(link_with: lab_library, include_directories: source_root, dependencies: lab_uses)
