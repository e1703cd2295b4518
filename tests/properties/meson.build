programs = ['conservation', 'oracle', 'riggings', 'workshops', 'inputs', 'linkages', 'symmetry']
