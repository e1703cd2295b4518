lab_sources += files('impacts.c', 'names.c', 'plots.c', 'sheet.c', 'span.c', 'speeds.c')
