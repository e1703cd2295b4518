app_sources += files('actions.c', 'figure-dialog.c', 'form.c', 'print.c')
