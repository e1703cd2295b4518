carom_cli = executable(
  'carom-cli',
  'arguments.c',
  'main.c',
  'progress.c',
  'render.c',
  'run.c',
  'sweep.c',
  dependencies: draw,
  install: true,
)
