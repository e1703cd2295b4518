scene_uses = [physics, gio, jansson]
scene_library = static_library(
  'carom-scene',
  'colours.c',
  'crowd.c',
  'display-file.c',
  'display.c',
  'numbers.c',
  'overrides.c',
  'parameters.c',
  'parse.c',
  'parts.c',
  'population.c',
  'quantities.c',
  'reader.c',
  'scene.c',
  'syntax.c',
  include_directories: source_root,
  dependencies: scene_uses,
)
scene = declare_dependency(link_with: scene_library, include_directories: source_root, dependencies: scene_uses)
