programs = ['causes', 'contour', 'instruments', 'overlays', 'picture', 'sprites', 'theme']

benchmark('balls', executable('bench-balls', 'bench-balls.c', dependencies: support), env: test_environment, timeout: 120)
