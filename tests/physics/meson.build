programs = ['cradles', 'edges', 'impacts', 'poly', 'soft', 'springs']
helpers = files('apparatus.c')
