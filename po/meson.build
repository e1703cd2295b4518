# Made while configuring, because the target that gathers the template cannot depend on another.
configure_file(
  input: scene_files,
  output: 'scenes.pot',
  command: [find_program('python3'), files('../build-aux/scene-texts.py'), '@OUTPUT@', '@INPUT@'],
)

i18n.gettext(meson.project_name(), preset: 'glib', args: ['--no-location', meson.current_build_dir() / 'scenes.pot'])

# For running from the build folder.
meson.add_devenv({'CAROM_LOCALE_DIR': meson.current_build_dir()})
