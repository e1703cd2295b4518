programs = ['disk', 'tidy']
