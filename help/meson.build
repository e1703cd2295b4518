list_files = ['sh', '-c', 'cd "$0" && ls $1', meson.current_source_dir() / 'C']
help_pages = run_command(list_files, '*.page', check: true).stdout().split()
help_figures = run_command(list_files, 'figures/*', check: true).stdout().split()

gnome.yelp(meson.project_name(), sources: help_pages, media: help_figures)

help_files = []
foreach page : help_pages
  help_files += files('C' / page)
endforeach

# Through env, so that a missing tool fails the tests and not the build.
foreach check : ['validate', 'links', 'media', 'orphans']
  test(check, find_program('env'), args: ['yelp-check', check, help_files], suite: 'help')
endforeach
