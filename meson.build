project(
  'carom',
  'c',
  version: '0.1.0',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'],
)

application_id = 'local.carom.Carom'
resource_path = '/' + application_id.replace('.', '/')

gnome = import('gnome')
i18n = import('i18n')
compiler = meson.get_compiler('c')

add_project_arguments(
  compiler.get_supported_arguments(
    # A fused multiply-add rounds differently, and a run must repeat bit for bit.
    '-ffp-contract=off',
    '-fno-math-errno',
    '-Wconversion',
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wno-missing-field-initializers',
    '-Wno-unused-parameter',
  ),
  '-D_POSIX_C_SOURCE=200809L',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  language: 'c',
)

libm = compiler.find_library('m')
glib = dependency('glib-2.0', version: '>= 2.74', include_type: 'system')
gio = dependency('gio-2.0', include_type: 'system')
jansson = dependency('jansson', version: '>= 2.14', include_type: 'system')
pangocairo = dependency('pangocairo', include_type: 'system')
cgif = dependency('cgif', version: '>= 0.3', include_type: 'system')
libpng = dependency('libpng', include_type: 'system')
gtk = dependency('gtk4', version: '>= 4.8', include_type: 'system')
adwaita = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')

# Reading the libraries' headers would take half the time of compiling a file. Editors and analysers cannot read
# the compiler's precompiled form, and find the plain one through this path.
pch_dir = meson.current_source_dir() / 'build-aux' / 'pch'
add_project_arguments('-I' + pch_dir, language: 'c')
gio_pch = pch_dir / 'pch-gio.h'
gtk_pch = pch_dir / 'pch-gtk.h'

subdir('data')
subdir('src')
subdir('help')
subdir('po')
if get_option('tests')
  subdir('tests')
endif
