chipmunk = compiler.find_library('chipmunk', has_headers: 'chipmunk/chipmunk.h', required: false)

bench_engine = executable(
  'bench-engine',
  'bench-engine.c',
  'chipmunk.c',
  'workloads.c',
  c_args: chipmunk.found() ? ['-DHAVE_CHIPMUNK'] : [],
  dependencies: [scene, chipmunk],
)
foreach row : ['gas', 'dense', 'heap', 'scale', 'chain']
  benchmark(row, bench_engine, args: row, timeout: 900, verbose: true)
endforeach

bench_run = executable('bench-run', 'bench-run.c', dependencies: support)
foreach part : ['seeks', 'graphs', 'crowd', 'hour']
  benchmark(part, bench_run, args: ['-p', '/run/' + part], env: test_environment, timeout: 900, verbose: true)
endforeach

frame_log = shared_module('frame-log', 'frame-log.c', c_args: '-D_GNU_SOURCE', dependencies: gtk)
