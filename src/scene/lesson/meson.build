scene_sources += files('lesson-file.c', 'lesson.c', 'locks.c', 'setup.c', 'translation.c', 'writing.c')
