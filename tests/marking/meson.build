programs = ['class', 'copy', 'folder', 'fuzz']
helpers = files('desk.c')
