draw_sources += files(
  'banks.c',
  'contour.c',
  'crates.c',
  'labels.c',
  'paint.c',
  'rounds.c',
  'solids.c',
  'sprites.c',
  'theme.c',
)
