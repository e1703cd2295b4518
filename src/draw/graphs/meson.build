draw_sources += files('graph.c')
