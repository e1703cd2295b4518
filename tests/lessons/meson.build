programs = ['collisions', 'energy', 'file', 'springs', 'writing']
helpers = files('student.c')
