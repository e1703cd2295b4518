lab_sources += files('frame.c', 'gauges.c', 'stopwatch.c', 'strobe.c')
