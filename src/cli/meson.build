carom_cli = executable('carom-cli', 'main.c', dependencies: draw, install: true)
