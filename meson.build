project(
  'tosa-api', 'c', 'cython',
  version: '0.1.0',
  meson_version: '>=1.10',
  default_options: ['c_std=gnu11', 'buildtype=release', 'b_ndebug=if-release'],
)

fs = import('fs')
py = import('python').find_installation(pure: false)
cc = meson.get_compiler('c')

# Sources are found, not listed, so that a new kernel or operator needs no edit here.
list_files = '''
import glob, sys
for pattern in sys.argv[1:]:
    print(*sorted(glob.glob(pattern, recursive=True)), sep="\n")
'''
patterns = {
  'modules': ['tosa_api/**/*.pyx'],
  'installed': [
    'tosa_api/**/*.py', 'tosa_api/**/*.pyi', 'tosa_api/py.typed',
    'tosa_api/capi.pxd', 'tosa_api/_generated/capi.pxd', 'tosa_api/_generated/include/*.h',
  ],
  'common': ['tosa_api/core/micro/common/*.c', 'tosa_api/_generated/loops.c', 'tosa_api/_generated/folds.c'],
  'x86': ['tosa_api/core/micro/x86/*.c'],
  'plain': ['tosa_api/_generated/plain_loops.c'],
}

isa_flags = {'portable': []}
if get_option('portable_only')
elif host_machine.cpu_family() == 'x86_64'
  avx2 = ['-mavx2', '-mfma', '-mf16c']
  avx512 = avx2 + ['-mavx512f', '-mavx512bw', '-mavx512dq', '-mavx512vl', '-mprefer-vector-width=512']
  isa_flags += {
    'avx2': avx2, 'avxvnni': avx2 + ['-mavxvnni'],
    'avx512': avx512, 'avx512vnni': avx512 + ['-mavx512vnni'],
  }
elif host_machine.cpu_family() == 'aarch64'
  isa_flags += {
    'neondot': ['-march=armv8.2-a+dotprod'], 'neoni8mm': ['-march=armv8.2-a+dotprod+i8mm'],
  }
endif
foreach isa : isa_flags.keys()
  patterns += {isa: [f'tosa_api/core/micro/@isa@/*.c']}
endforeach

found = {}
foreach kind, globs : patterns
  command = [py, '-c', 'import os; os.chdir(r"@0@")'.format(meson.project_source_root()) + list_files]
  found += {kind: run_command(command, globs, check: true).stdout().split()}
endforeach

# Integers wrap and products round before they are added, on every compiler and processor.
add_project_arguments(
  '-fwrapv', '-ffp-contract=off', '-fno-math-errno', '-fno-trapping-math', '-fno-strict-aliasing',
  '-DPORTABLE_ONLY=@0@'.format(get_option('portable_only').to_int()),
  language: 'c',
)
# Generated loops join conditions with & and |, so that they have no branches.
add_project_arguments(cc.get_supported_arguments('-Wno-bitwise-instead-of-logical'), language: 'c')
add_project_arguments(
  '-I', meson.project_source_root(),
  '-X', 'language_level=3,boundscheck=False,wraparound=False,cdivision=True,auto_pickle=False',
  '-X', 'freethreading_compatible=True',
  language: 'cython',
)

release = get_option('optimization') == '3'
root = include_directories('.')
numpy_include = run_command(
  py, '-c', 'import numpy; print(numpy.get_include())', check: true,
).stdout().strip()

# Each module takes from these libraries only the objects that it refers to. The pool has state,
# and the back ends are large, so only core/runtime.pyx refers to those.
libraries = []
foreach isa, flags : isa_flags
  sources = found[isa] + (isa in ['portable', 'avx2', 'avx512'] ? found['common'] : [])
  sources += isa in ['avx2', 'avx512'] ? found['x86'] : []
  if sources.length() > 0
    libraries += static_library(
      isa, sources,
      c_args: flags + [f'-DISA=@isa@'],
      include_directories: root,
      gnu_symbol_visibility: 'hidden',
    )
  endif
endforeach
libraries += static_library(
  'support', 'tosa_api/core/cpu.c', 'tosa_api/core/pool.c', 'tosa_api/core/report.c',
  'tosa_api/core/rules.c', 'tosa_api/core/micro/backends.c', found['plain'],
  c_args: release ? ['-O1'] : [],
  include_directories: root,
  gnu_symbol_visibility: 'hidden',
)

# Hot loops are in the C leaves; the generated glue only calls, and compiles faster like this.
foreach source : found['modules']
  level = source.startswith('tosa_api/_generated/') ? '-O1' : '-O2'
  subdir = fs.parent(source)
  py.extension_module(
    fs.stem(source), source,
    c_args: [f'-I@numpy_include@', '-DNPY_NO_DEPRECATED_API=NPY_1_7_API_VERSION']
      + (release ? [level] : []),
    include_directories: [root, include_directories('tosa_api/_generated/include')],
    link_with: libraries,
    dependencies: [dependency('threads'), cc.find_library('m', required: false)],
    build_subdir: 'modules' / subdir,
    subdir: subdir,
    install: true,
  )
endforeach

# What a C program links. It finds libpython at run time, since a manylinux wheel may not link that,
# and it stays loaded, since the interpreter that it starts cannot be unloaded.
if host_machine.system() == 'linux'
  shared_library(
    'tosa_api', 'tosa_api/_capi/library/loading.c', 'tosa_api/_capi/library/interpreter.c',
    'tosa_api/_capi/library/locating.c', 'tosa_api/_generated/capi_exports.c',
    c_args: ['-DTOSA_API_LINKED'] + (release ? ['-O1'] : []),
    include_directories: root,
    dependencies: [
      py.dependency().partial_dependency(compile_args: true, includes: true),
      dependency('threads'), dependency('dl'),
    ],
    link_args: '-Wl,-z,nodelete',
    gnu_symbol_visibility: 'hidden',
    install_dir: py.get_install_dir() / 'tosa_api/_capi/library',
    install: true,
  )
endif

py.install_sources(found['installed'], preserve_path: true)
