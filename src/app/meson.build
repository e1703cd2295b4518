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

app_sources = []
subdir('editor')
subdir('export')
subdir('files')
subdir('lesson')
subdir('notebook')
subdir('tools')
carom = executable(
  'carom',
  'about.c',
  'canvas.c',
  'canvas-actions.c',
  'canvas-description.c',
  'canvas-keys.c',
  'canvas-pointer.c',
  'chooser.c',
  'clicker.c',
  'dialogs.c',
  'document.c',
  'keys.c',
  'library.c',
  'main.c',
  'presenting.c',
  'rows.c',
  'session.c',
  'shortcuts.c',
  'shortcuts-window.c',
  'sidebar.c',
  'slider.c',
  'switches.c',
  'widgets.c',
  'window.c',
  app_sources,
  resources,
  dependencies: [draw, gtk, adwaita],
  install: true,
)
