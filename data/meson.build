data_dir = get_option('datadir')
schema_dir = data_dir / 'glib-2.0' / 'schemas'
scene_dir = data_dir / meson.project_name() / 'scenes'
identity = {
  'APPLICATION_ID': application_id,
  'RESOURCE_PATH': resource_path,
  'SCENE_DIR': get_option('prefix') / scene_dir,
  'VERSION': meson.project_version(),
}

scene_names = []
foreach line : import('fs').read('scenes/index').strip().split('\n')
  if not line.startswith('# ')
    scene_names += line
  endif
endforeach
scene_files = []
foreach name : scene_names
  scene_files += files('scenes' / name + '.carom')
endforeach
install_data(scene_files, install_dir: scene_dir)

subdir('desktop')

schema = configure_file(
  input: 'carom.gschema.xml.in',
  output: application_id + '.gschema.xml',
  configuration: identity,
  install_dir: schema_dir,
)

# For running from the build folder.
compiled_schemas = custom_target(
  input: schema,
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', '@OUTDIR@'],
  build_by_default: true,
)
meson.add_devenv({'GSETTINGS_SCHEMA_DIR': meson.current_build_dir()})

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: true,
  update_mime_database: true,
)
