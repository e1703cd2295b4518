programs = ['disk', 'manual', 'round-trip', 'tidy']
