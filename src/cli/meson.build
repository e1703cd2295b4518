carom_cli = executable(
  'carom-cli',
  'arguments.c',
  'main.c',
  'progress.c',
  'render.c',
  'run.c',
  dependencies: draw,
  install: true,
)
