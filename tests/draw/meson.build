programs = ['picture', 'theme']
