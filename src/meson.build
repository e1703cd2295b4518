configure_file(
  output: 'config.h',
  configuration: {
    'CAROM_APPLICATION_ID': '"@0@"'.format(application_id),
    'CAROM_RESOURCE_PATH': '"@0@"'.format(resource_path),
    'CAROM_VERSION': '"@0@"'.format(meson.project_version()),
    'CAROM_LOCALE_DIR': '"@0@"'.format(get_option('prefix') / get_option('localedir')),
    'CAROM_SCHEMA_DIR': '"@0@"'.format(get_option('prefix') / schema_dir),
    'GETTEXT_PACKAGE': '"@0@"'.format(meson.project_name()),
  },
)
source_root = include_directories('.')

# Each layer is a library that may use only those before it.
subdir('physics')
subdir('scene')
subdir('lab')
subdir('draw')
subdir('cli')
subdir('app')
