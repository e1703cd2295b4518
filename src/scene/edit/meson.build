scene_sources += files()
