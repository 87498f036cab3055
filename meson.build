project('towline', 'cpp',
  version: '0.2.0',
  meson_version: '>=0.63',
  default_options: ['cpp_std=c++20', 'optimization=2', 'debug=false', 'b_ndebug=true', 'warning_level=3'],
)

fs = import('fs')
cpp = meson.get_compiler('cpp')

# Fused multiply-adds round differently, so they would make the simulation depend on the processor.
add_project_arguments('-ffp-contract=off', '-fno-math-errno', '-Wshadow', '-Wno-missing-field-initializers',
  language: 'cpp')

# GCC 12 reports overlapping copies inside std::string where there are none.
if cpp.get_id() == 'gcc'
  # CMakeLists.txt gives the reasons for both.
  add_project_arguments('-Wno-restrict', '-fno-tree-slp-vectorize', language: 'cpp')
endif

# Only a C++ build of Lua runs destructors when an error unwinds through a binding, so where the system has none, Lua is
# built from its source.
lua = dependency('lua5.4-c++', 'lua++5.4', include_type: 'system', required: false)
if get_option('lua_source') != '' or not lua.found()
  lua_headers = [include_directories('scripts/lua', is_system: true)]
  if get_option('lua_source') != ''
    lua_headers += include_directories(get_option('lua_source') / 'src', is_system: true)
  else
    lua_headers += subproject('lua').get_variable('headers')
  endif
  lua = declare_dependency(include_directories: lua_headers,
    link_with: static_library('lua', 'scripts/lua/whole.cpp', include_directories: lua_headers, cpp_args: '-w'))
endif

physfs = dependency('physfs', required: get_option('physfs'))
other_mount = physfs.found() ? 'src/files/mount_libzip.cpp' : 'src/files/mount_physfs.cpp'

available = {
  'fmt': [dependency('fmt'), dependency('threads')],
  'hwy': dependency('libhwy', include_type: 'system'),
  # iconv is part of the C library, unless GNU's separate one is installed, whose header then hides it.
  'zip': [dependency('libzip', include_type: 'system'), cpp.find_library('iconv', required: false)],
  'physfs': physfs,
  'lua': lua,
  'sdl': [
    dependency('sdl2', include_type: 'system'),
    dependency('SDL2_image', include_type: 'system'),
    dependency('SDL2_mixer', include_type: 'system'),
    dependency('pugixml', include_type: 'system'),
    dependency('freetype2', include_type: 'system'),
    dependency('harfbuzz', include_type: 'system'),
    dependency('fribidi', include_type: 'system'),
  ],
  'json': dependency('nlohmann_json'),
  'cli11': dependency('CLI11'),
}

lists = {}
foreach name : ['fonts', 'layers', 'sources']
  entries = []
  foreach line : fs.read('src' / name + '.txt').split('\n')
    if line != '' and not line.startswith('#')
      entries += line
    endif
  endforeach
  lists += {name: entries}
endforeach

# Fonts and data are linked into the build folder, where the game looks for them beside its executable.
foreach font : lists['fonts']
  found = run_command('scripts/lib/link-font', font, meson.project_build_root() / 'fonts', check: true)
  install_data(found.stdout().strip(), install_dir: 'share/towline/fonts', rename: font, install_mode: 'rw-r--r--')
endforeach
run_command('ln', '-sfn', meson.project_source_root() / 'dat', meson.project_build_root() / 'dat', check: true)

# The files of each layer are compiled a few at a time, which shares the work on their headers and templates. Highway's
# files include themselves, so each is in a library of its own.
together = ['unity=on', 'unity_size=12']
sources = {}
foreach path : lists['sources']
  group = path.endswith('.sh') ? 'scripts' : path.split('/')[1]
  if path.endswith('/simd.cpp')
    group += '_simd'
  endif
  if path not in ['src/app/main.cpp', 'src/files/os_windows.cpp', other_mount]
    sources += {group: sources.get(group, []) + [path]}
  endif
endforeach

include = include_directories('src')
foreach layer : lists['layers']
  if not layer.contains(':')
    continue
  endif
  name = layer.split(':')[0]
  uses = []
  foreach used : layer.split(':')[1].split()
    uses += available[used]
  endforeach
  built = [static_library('towline_' + name, sources[name], include_directories: include, dependencies: uses,
    override_options: together,
    cpp_args: name == 'core' ? '-DTOWLINE_VERSION="@0@"'.format(meson.project_version()) : [])]
  if name + '_simd' in sources
    built += static_library('towline_' + name + '_simd', sources[name + '_simd'], include_directories: include,
      dependencies: uses)
  endif
  available += {name: declare_dependency(link_with: built, include_directories: include, dependencies: uses)}
endforeach

towline = executable('towline', 'src/app/main.cpp', dependencies: available['app'],
  install: true, install_dir: 'bin')

# An installed game finds the rest from where its executable is, so the two folders are fixed but may move together.
install_subdir('dat', install_dir: 'share/towline')
install_data('scripts/packaging/towline.desktop', install_dir: 'share/applications')
install_data('scripts/packaging/towline.svg', install_dir: 'share/icons/hicolor/scalable/apps')
install_data('docs/towline.6', install_dir: 'share/man/man6')
install_data('README.md', install_dir: 'share/doc/towline')
install_subdir('docs', install_dir: 'share/doc/towline', exclude_files: 'towline.6')
install_subdir('examples', install_dir: 'share/doc/towline')

# The tests are built wherever their libraries are installed.
test_libraries = [
  dependency('gmock', required: false, disabler: true),
  dependency('gtest', required: false, disabler: true),
  cpp.find_library('rapidcheck', required: false, disabler: true),
  cpp.find_library('box2d', required: false, disabler: true),
]
test('unit', executable('towline_tests', sources['unit'], override_options: together,
  include_directories: 'tests/unit', dependencies: [available['app'], test_libraries]), timeout: 3600)
if cpp.get_id() == 'clang' and get_option('b_sanitize') == 'address,undefined'
  executable('towline_fuzz', sources['fuzz'], dependencies: available['app'], link_args: '-fsanitize=fuzzer')
endif
foreach script : sources['scripts']
  test(script, find_program(script), args: towline, timeout: 3600)
endforeach
