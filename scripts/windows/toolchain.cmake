# Cross-compiles for 64-bit Windows with Debian's MinGW. TOWLINE_WINDOWS_PREFIX holds what scripts/windows/libraries built.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
# GCC for Windows keeps values in registers that it saw an inline function leave alone. The linker may then take another
# file's copy of that function, which uses them, and the program gives wrong answers.
set(CMAKE_CXX_FLAGS_INIT -fno-ipa-ra)
set(CMAKE_FIND_ROOT_PATH $ENV{TOWLINE_WINDOWS_PREFIX} /usr/x86_64-w64-mingw32)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
set(ENV{PKG_CONFIG_LIBDIR} $ENV{TOWLINE_WINDOWS_PREFIX}/lib/pkgconfig:$ENV{TOWLINE_WINDOWS_PREFIX}/share/pkgconfig)
set(PKG_CONFIG_ARGN --static)
