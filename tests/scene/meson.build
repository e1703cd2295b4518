programs = ['crowd', 'fuzz', 'numbers', 'overrides', 'population', 'reader', 'refusals']
helpers = files('reading.c')
