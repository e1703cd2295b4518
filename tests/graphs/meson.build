programs = ['impacts', 'reading', 'sheet', 'span']
