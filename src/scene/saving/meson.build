scene_sources += files('balls-draft.c', 'display-draft.c', 'recovery.c', 'snapshot.c', 'store.c', 'tidy.c')
