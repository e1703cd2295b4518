programs = ['bars', 'blocks', 'fields', 'forces', 'kinds', 'placing', 'references', 'rods', 'shapes', 'start', 'strings']
helpers = files('editing.c')
