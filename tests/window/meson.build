programs = []

# The system's own Python is the one that has its pyatspi and PIL packages.
system_python = find_program('/usr/bin/python3', 'python3')

foreach module : run_command('sh', '-c', 'cd "$0" && ls test_*.py', meson.current_source_dir(), check: true).stdout().split()
  name = module.substring(5, -3)
  test(
    name,
    system_python,
    args: ['-B', files('tap.py'), 'test_' + name],
    depends: carom,
    suite: 'window',
    env: test_environment,
    workdir: meson.project_build_root(),
    priority: 1,
    protocol: 'tap',
    timeout: 600,
  )
endforeach

foreach name : ['renderer', 'window']
  benchmark(
    name,
    system_python,
    args: ['-B', files('bench_@0@.py'.format(name)), frame_log],
    depends: carom,
    env: test_environment,
    workdir: meson.project_build_root(),
    timeout: 900,
    verbose: true,
  )
endforeach
