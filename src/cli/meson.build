carom_cli = executable(
  'carom-cli',
  'arguments.c',
  'figure-options.c',
  'main.c',
  'mark.c',
  'output.c',
  'progress.c',
  'render.c',
  'run.c',
  'sweep.c',
  dependencies: draw,
  install: true,
)
