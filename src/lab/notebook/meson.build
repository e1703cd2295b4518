lab_sources += files('columns.c', 'fit.c', 'scatter.c', 'sweep.c', 'trial.c', 'units.c')
