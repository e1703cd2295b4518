programs = ['fields', 'placing', 'references', 'start']
helpers = files('editing.c')
