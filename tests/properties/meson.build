programs = ['conservation', 'oracle', 'inputs']
