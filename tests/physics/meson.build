programs = [
  'account',
  'bulk',
  'changes',
  'combinations',
  'cradles',
  'edges',
  'gas',
  'heaps',
  'impacts',
  'poly',
  'rolling',
  'scale',
  'soft',
  'springs',
  'supports',
]
helpers = files('apparatus.c')
