app_sources += files('bar.c', 'page.c', 'progress.c', 'secrets-form.c', 'text-field.c', 'writer.c')
