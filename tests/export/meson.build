programs = ['export', 'free-body', 'job', 'lettering', 'questions', 'secrets']
helpers = files('words.c')
