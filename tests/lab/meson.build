programs = ['classroom']
