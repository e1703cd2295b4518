help_pages = [
  'index.page',
  'start.page',
  'sliders.page',
  'hands-on.page',
  'energy.page',
  'export.page',
  'model.page',
]

gnome.yelp(meson.project_name(), sources: help_pages, media: ['figures/window.png'])

help_files = []
foreach page : help_pages
  help_files += files('C' / page)
endforeach

yelp_check = find_program('yelp-check', required: false, disabler: true)
foreach check : ['validate', 'links', 'media', 'orphans']
  test(check, yelp_check, args: [check, help_files], suite: 'help')
endforeach
