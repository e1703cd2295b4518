programs = ['impacts', 'reading', 'sheet', 'span', 'tracing']
