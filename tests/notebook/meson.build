programs = ['fit', 'sweep', 'trials']
helpers = files('../scene/reading.c')
