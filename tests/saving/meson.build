programs = ['actions', 'disk', 'layers', 'losses', 'manual', 'round-trip', 'store', 'tidy', 'work']
helpers = files('documents.c')
