app_sources += files(
  'gallery.c',
  'tiles.c',
)
