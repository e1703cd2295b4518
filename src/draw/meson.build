draw_uses = [lab, pangocairo]
draw_library = static_library(
  'carom-draw',
  'balls.c',
  'export.c',
  'graph.c',
  'overlays.c',
  'paint.c',
  'picture.c',
  'scenery.c',
  'springs.c',
  'theme.c',
  include_directories: source_root,
  dependencies: draw_uses,
)
draw = declare_dependency(link_with: draw_library, include_directories: source_root, dependencies: draw_uses)
