# shellcheck shell=bash
# Builds with Clang's sanitizers. Sourced from the top of the project.
source scripts/lib/packages.sh
need_packages "${BUILD_PACKAGES[@]}" "${TEST_PACKAGES[@]}" meson clang-19 libclang-rt-19-dev llvm-19

source scripts/lib/ccache.sh
export ASAN_OPTIONS=exitcode=70 UBSAN_OPTIONS=exitcode=70:print_stacktrace=1
export LSAN_OPTIONS=suppressions=$PWD/tests/leaks.supp:print_suppressions=0
export TSAN_OPTIONS=exitcode=70:halt_on_error=1:ignore_noninstrumented_modules=1
# A driver's threads and leaks are not the game's.
export SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0

# Clang 19 flags a deprecated call inside GCC 12's own std::stable_sort.
clang_flags="-gline-tables-only -fno-omit-frame-pointer -Wno-deprecated-declarations"

# Short runs set this to 1, which builds sooner and runs slower.
optimisation=2

quietly() { "$@" >"$log" 2>&1 || { cat "$log" && return 1; }; }

# Address and undefined behaviour, with the fuzzer's counters. It is the build that exercises Meson.
build_address() {
  local log=build-address.log
  [ -e build-address/build.ninja ] || CXX=$PWD/scripts/lib/quick-clang quietly meson setup build-address --werror \
    -Db_ndebug=false -Db_sanitize=address,undefined -Db_lundef=false \
    -Dcpp_args="$clang_flags -D_GLIBCXX_ASSERTIONS -fno-sanitize-recover=all -fsanitize-coverage=inline-8bit-counters"
  quietly meson configure build-address -Doptimization="$optimisation"
  quietly meson compile -C build-address "$@"
}

build_thread() {
  local log=build-thread.log
  quietly cmake -S . -B build-thread -G Ninja -DCMAKE_BUILD_TYPE=Debug -DTOWLINE_TESTS=ON \
    -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON \
    -DCMAKE_CXX_COMPILER="$PWD/scripts/lib/quick-clang" -DCMAKE_CXX_FLAGS_DEBUG="-O$optimisation -fsanitize=thread $clang_flags"
  quietly cmake --build build-thread --target towline towline_tests towline_libzip_tests
}
