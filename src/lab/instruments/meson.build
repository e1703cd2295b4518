lab_sources += files()
