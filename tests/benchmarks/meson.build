chipmunk = compiler.find_library('chipmunk', has_headers: 'chipmunk/chipmunk.h', required: false)

racing = declare_dependency(
  link_with: static_library(
    'racing',
    'chipmunk.c',
    'race.c',
    'workloads.c',
    c_args: chipmunk.found() ? ['-DHAVE_CHIPMUNK'] : [],
    dependencies: [scene, chipmunk],
  ),
  dependencies: [scene, chipmunk],
)

bench_engine = executable('bench-engine', 'bench-engine.c', dependencies: racing)
foreach row : ['gas', 'dense', 'graded', 'furnished', 'heap', 'scale', 'chain', 'rods']
  benchmark(row, bench_engine, args: row, timeout: 900, verbose: true)
endforeach

bench_corners = executable('bench-corners', 'bench-corners.c', dependencies: racing)
benchmark('corners', bench_corners, env: test_environment, timeout: 1800, verbose: true)

lammps = dependency('liblammps', include_type: 'system', required: false)
bench_soft = executable(
  'bench-soft',
  'bench-soft.c',
  'lammps.c',
  c_args: lammps.found() ? ['-DHAVE_LAMMPS'] : [],
  dependencies: [racing, lammps],
)
benchmark('soft', bench_soft, timeout: 900, verbose: true)

bench_run = executable('bench-run', 'bench-run.c', dependencies: support)
foreach part : ['seeks', 'scenes', 'graphs', 'crowd', 'hour']
  benchmark(part, bench_run, args: ['-p', '/run/' + part], env: test_environment, timeout: 900, verbose: true)
endforeach

frame_log = shared_module('frame-log', 'frame-log.c', c_args: '-D_GNU_SOURCE', dependencies: gtk)
