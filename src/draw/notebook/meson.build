draw_sources += files('scatter-plot.c')
