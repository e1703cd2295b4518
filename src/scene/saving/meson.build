scene_sources += files('display-draft.c')
