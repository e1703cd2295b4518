draw_sources = files('picture.c', 'samples.c')
subdir('paint')
subdir('graphs')
subdir('stage')
subdir('kinds')
subdir('export')

draw_uses = [lab, pangocairo, cgif, libpng]
draw_library = static_library(
  'carom-draw',
  draw_sources,
  c_pch: gio_pch,
  include_directories: source_root,
  dependencies: draw_uses,
)
draw = declare_dependency(link_with: draw_library, include_directories: source_root, dependencies: draw_uses)
