app_sources += files(
  'about.c',
  'clicker.c',
  'keys.c',
  'leak-check.c',
  'main.c',
  'presenting.c',
  'shortcuts-window.c',
  'shortcuts.c',
  'window.c',
)
