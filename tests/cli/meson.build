programs = ['errors', 'install', 'render', 'run', 'sweep']
helpers = files('command.c')

formats_environment = test_environment
formats_environment.set('PYTHONPATH', meson.current_source_dir())

# The system's own Python is the one that has its PIL package.
test(
  'formats',
  find_program('/usr/bin/python3', 'python3', required: false, disabler: true),
  args: ['-B', files('../window/tap.py'), 'test_formats'],
  depends: carom_cli,
  suite: 'cli',
  env: formats_environment,
  protocol: 'tap',
  timeout: 300,
)
