scene_entries = []
foreach name : scene_names
  scene_entries += '<file>scenes/@0@.carom</file>'.format(name)
endforeach

resources = gnome.compile_resources(
  'resources',
  configure_file(
    input: 'resources.xml.in',
    output: 'resources.xml',
    configuration: identity + {'SCENES': ''.join(scene_entries)},
  ),
  source_dir: ['.', '../../data'],
  c_name: 'carom',
)

app_sources = files('dialogs.c', 'library.c', 'rows.c', 'session-clock.c', 'session.c', 'widgets.c')
subdir('controls')
subdir('editor')
subdir('export')
subdir('files')
subdir('gallery')
subdir('graphs')
subdir('lesson')
subdir('marking')
subdir('notebook')
subdir('results')
subdir('stage')
subdir('tables')
subdir('time')
subdir('window')
carom = executable(
  'carom',
  app_sources,
  resources,
  c_pch: gtk_pch,
  dependencies: [draw, gtk, adwaita],
  install: true,
)
