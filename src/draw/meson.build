draw_uses = [lab, pangocairo]
draw_sources = []
subdir('graphs')
subdir('export')
draw_library = static_library(
  'carom-draw',
  'balls.c',
  'overlays.c',
  'paint.c',
  'picture.c',
  'scenery.c',
  'springs.c',
  'theme.c',
  draw_sources,
  include_directories: source_root,
  dependencies: draw_uses,
)
draw = declare_dependency(link_with: draw_library, include_directories: source_root, dependencies: draw_uses)
