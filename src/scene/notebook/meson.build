scene_sources += files('notebook-file.c', 'notebook.c', 'settings.c')
