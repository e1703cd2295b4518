support_library = static_library(
  'carom-test-support',
  'apparatus.c',
  'invent.c',
  'measure.c',
  'minute.c',
  'meddle.c',
  'oracle.c',
  'scenes.c',
  include_directories: '..',
  dependencies: draw,
)
support = declare_dependency(link_with: support_library, include_directories: '..', dependencies: draw)
