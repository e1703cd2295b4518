draw_sources += files('encoders.c', 'export.c', 'figure.c', 'gif.c', 'job.c', 'palette.c')
draw_uses += [cgif, libpng]
