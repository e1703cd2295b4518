programs = ['export', 'job', 'secrets']
