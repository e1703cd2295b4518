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
c_tests = []
c_sources = []
foreach layer : ['physics', 'properties', 'scene', 'lab', 'draw', 'graphs', 'export', 'editing', 'saving', 'notebook', 'lessons', 'marking', 'cli', 'window']
  programs = []
  helpers = []
  subdir(layer)
  shared = helpers.length() > 0 ? [static_library('carom-test-' + layer, helpers, dependencies: support)] : []
  foreach name : programs
    source = files(layer / 'test-@0@.c'.format(name))
    c_tests += {'layer': layer, 'name': name, 'source': source, 'shared': shared}
    c_sources += source
  endforeach
endforeach

# One target compiles them all, so that they share a precompiled header.
compiled = static_library('carom-tests', c_sources, c_pch: gio_pch, dependencies: support, build_by_default: false)

# Meson starts the tests of highest priority first. A long one that started last would leave a core idle.
priorities = {'properties': 2}

foreach c_test : c_tests
  test(
    c_test['name'],
    executable(
      'test-@0@-@1@'.format(c_test['layer'], c_test['name']),
      objects: compiled.extract_objects(c_test['source']),
      link_with: c_test['shared'],
      dependencies: support,
    ),
    depends: carom_cli,
    suite: c_test['layer'],
    env: test_environment,
    priority: priorities.get(c_test['layer'], 0),
    protocol: 'tap',
    timeout: 300,
  )
endforeach
