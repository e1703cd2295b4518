scene_sources += files('changes.c', 'notebook-file.c', 'notebook.c', 'settings.c')
