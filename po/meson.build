# Made while configuring, because the target that gathers the template cannot depend on another.
configure_file(
  input: scene_files,
  output: 'scenes.pot',
  command: [find_program('python3'), files('../build-aux/scene-texts.py'), '@OUTPUT@', '@INPUT@'],
)

i18n.gettext(meson.project_name(), preset: 'glib', args: [meson.current_build_dir() / 'scenes.pot'])
