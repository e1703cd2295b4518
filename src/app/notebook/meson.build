app_sources += files('column-form.c', 'page.c', 'plot.c', 'sweep-form.c', 'sweeper.c', 'table.c', 'trial-form.c')
