programs = []

# The system's own Python is the one that has its pyatspi and PIL packages.
system_python = find_program('/usr/bin/python3', 'python3', required: false, disabler: true)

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
    protocol: 'tap',
    timeout: 600,
  )
endforeach

benchmark(
  'window',
  system_python,
  args: ['-B', files('bench_window.py'), frame_log],
  depends: carom,
  env: test_environment,
  workdir: meson.project_build_root(),
  timeout: 300,
  verbose: true,
)
