programs = ['errors', 'install', 'render', 'run', 'sweep']
helpers = files('command.c')

python_environment = test_environment
python_environment.set('PYTHONPATH', meson.current_source_dir())

# The system's own Python is the one that has its PIL package.
foreach name : ['formats', 'includes']
  test(
    name,
    find_program('/usr/bin/python3', 'python3', required: false, disabler: true),
    args: ['-B', files('../window/tap.py'), 'test_' + name],
    depends: carom_cli,
    suite: 'cli',
    env: python_environment,
    protocol: 'tap',
    timeout: 300,
  )
endforeach
