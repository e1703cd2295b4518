draw_sources += files('export.c')
