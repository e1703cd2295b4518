scene_uses = [physics, gio, jansson]
scene_sources = []
subdir('edit')
subdir('lesson')
subdir('notebook')
subdir('saving')
scene_library = static_library(
  'carom-scene',
  'colours.c',
  'crowd.c',
  'display-file.c',
  'display.c',
  'draft.c',
  'language.c',
  'numbers.c',
  'overrides.c',
  'parameters.c',
  'parse.c',
  'parts.c',
  'population.c',
  'quantities.c',
  'reader.c',
  'scene.c',
  'secrets.c',
  'syntax.c',
  scene_sources,
  include_directories: source_root,
  dependencies: scene_uses,
)
scene = declare_dependency(link_with: scene_library, include_directories: source_root, dependencies: scene_uses)
