test_environment = environment(
  {
    'G_DEBUG': 'fatal-warnings',
    'CAROM_CLI': carom_cli.full_path(),
    'G_SLICE': 'always-malloc',
    'G_TEST_BUILDDIR': meson.project_build_root(),
    'G_TEST_SRCDIR': meson.project_source_root(),
    'GIO_USE_VFS': 'local',
    'LC_ALL': 'C.UTF-8',
    'LANGUAGE': '',
    'LSAN_OPTIONS': 'print_suppressions=0:suppressions="@0@"'.format(meson.current_source_dir() / 'leaks.supp'),
    'UBSAN_OPTIONS': 'print_stacktrace=1',
  },
)

subdir('support')
subdir('benchmarks')

# Each folder lists its C tests in `programs` and any sources that they share in `helpers`.
# It may add tests of other kinds itself.
foreach layer : ['physics', 'properties', 'scene', 'lab', 'draw', 'graphs', 'export', 'editing', 'saving', 'notebook', 'lessons', 'cli', 'window']
  programs = []
  helpers = []
  subdir(layer)
  foreach name : programs
    test(
      name,
      executable(
        'test-@0@-@1@'.format(layer, name),
        layer / 'test-@0@.c'.format(name),
        helpers,
        dependencies: support,
      ),
      depends: carom_cli,
      suite: layer,
      env: test_environment,
      protocol: 'tap',
      timeout: 300,
    )
  endforeach
endforeach
