support = declare_dependency(
  link_with: static_library('carom-test-support', 'scenes.c', include_directories: '..', dependencies: draw),
  include_directories: '..',
  dependencies: draw,
)
