app_sources += files('actions.c', 'exporter.c', 'figure-dialog.c', 'form.c', 'preview.c', 'print.c', 'saver.c')
