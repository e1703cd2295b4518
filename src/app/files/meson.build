app_sources += files('files.c')
