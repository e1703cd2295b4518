programs = ['classroom', 'flaws', 'gates', 'measure', 'scales', 'sliders', 'timeline', 'until']
