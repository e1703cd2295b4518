programs = ['export']
