programs = []

# The system's own Python is the one that has its pyatspi and PIL packages.
system_python = find_program('/usr/bin/python3', 'python3', required: false, disabler: true)

foreach name : ['scenes', 'sliders', 'hands', 'export']
  test(
    name,
    system_python,
    args: ['-B', files('tap.py'), 'test_' + name],
    depends: carom,
    suite: 'window',
    env: test_environment,
    workdir: meson.project_build_root(),
    protocol: 'tap',
    timeout: 600,
  )
endforeach
