programs = ['errors', 'install', 'render', 'run']
helpers = files('command.c')
