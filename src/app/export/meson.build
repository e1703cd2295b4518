app_sources += files('actions.c')
