programs = ['classroom', 'measure', 'timeline']
