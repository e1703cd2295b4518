programs = ['export', 'picture', 'theme']
