programs = ['export', 'job']
