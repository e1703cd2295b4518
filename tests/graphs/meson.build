programs = ['impacts', 'lettering', 'reading', 'sheet', 'span', 'tracing']
