programs = ['fit', 'sweep', 'trials', 'uncertainties']
helpers = files('../scene/reading.c')
