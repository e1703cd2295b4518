programs = ['answers', 'apparatus', 'collisions', 'conservation', 'energy', 'file', 'motion', 'motion-practicals', 'spring-practicals', 'springs', 'statics', 'steps', 'writing']
helpers = files('student.c')
