draw_uses = [lab, pangocairo]
draw_sources = []
subdir('graphs')
subdir('export')
subdir('notebook')
draw_library = static_library(
  'carom-draw',
  'arrows.c',
  'balls.c',
  'captions.c',
  'diagram.c',
  'editing.c',
  'grid.c',
  'impact.c',
  'instruments.c',
  'labels.c',
  'markers.c',
  'paint.c',
  'picture.c',
  'scenery.c',
  'springs.c',
  'sprites.c',
  'theme.c',
  'tracks.c',
  draw_sources,
  include_directories: source_root,
  dependencies: draw_uses,
)
draw = declare_dependency(link_with: draw_library, include_directories: source_root, dependencies: draw_uses)
