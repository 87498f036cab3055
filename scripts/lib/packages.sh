# shellcheck shell=bash
# The packages that each job needs, and their installer. Lists have Debian's names unless they say otherwise. Sourced by the other scripts.
# shellcheck disable=SC2034

BUILD_PACKAGES=(
  g++ cmake ninja-build ccache pkg-config
  libsdl2-dev libsdl2-image-dev liblua5.4-dev libphysfs-dev libfmt-dev libcli11-dev libpugixml-dev
  libsdl2-mixer-dev libzip-dev libhwy-dev nlohmann-json3-dev
  libfreetype-dev libharfbuzz-dev libfribidi-dev fonts-b612 fonts-dejavu-core
)
WINDOW_PACKAGES=(xvfb xauth xdotool x11-xkb-utils jq libgl1-mesa-dri)
TEST_PACKAGES=(
  libgtest-dev libgmock-dev librapidcheck-dev libbox2d-dev zip xz-utils sox libsox-fmt-base dpkg-dev locales netpbm gettext
  fonts-droid-fallback "${WINDOW_PACKAGES[@]}"
)
LINT_PACKAGES=(clang-format-19 clang-tidy-19 lua-check shellcheck g++-mingw-w64-x86-64-posix)
WINDOWS_PACKAGES=(
  g++-mingw-w64-x86-64-posix libz-mingw-w64-dev cmake meson ninja-build pkg-config dpkg-dev icoutils librsvg2-bin zip
  fonts-b612 fonts-dejavu-core
)

# What the game itself needs on Fedora, which has no C++ build of Lua, and on Arch.
DNF_PACKAGES=(
  gcc-c++ cmake ninja-build ccache pkgconf-pkg-config 'pkgconfig(sdl2)' SDL2_image-devel SDL2_mixer-devel physfs-devel
  fmt-devel cli11-devel pugixml-devel libzip-devel highway-devel json-devel freetype-devel harfbuzz-devel fribidi-devel
  dejavu-sans-fonts liberation-sans-fonts
)
PACMAN_PACKAGES=(
  gcc cmake ninja ccache pkgconf sdl2 sdl2_image sdl2_mixer lua physfs fmt cli11 pugixml libzip highway nlohmann-json
  freetype2 harfbuzz fribidi ttf-dejavu ttf-liberation
)

# Succeeds if the tools and libraries of the game itself are there, whatever installed them.
can_build() {
  command -v cmake && command -v ninja && command -v c++ &&
    pkg-config --exists sdl2 SDL2_image SDL2_mixer libzip libhwy fmt CLI11 nlohmann_json pugixml freetype2 harfbuzz fribidi
} >/dev/null 2>&1

as_root() {
  if [ "$(id -u)" -eq 0 ]; then
    "$@"
  elif command -v sudo >/dev/null; then
    sudo "$@"
  else
    echo "That needs root, and there is no sudo. As root, run: $*" >&2
    return 1
  fi
}

# Where there is no apt, this installs what the game needs. The tests' and linters' packages are only listed.
need_other_packages() {
  if ! can_build && command -v dnf >/dev/null; then
    as_root dnf install -y "${DNF_PACKAGES[@]}" || return
  elif ! can_build && command -v pacman >/dev/null; then
    as_root pacman -S --needed --noconfirm "${PACMAN_PACKAGES[@]}" || return
  fi
  if can_build && [ "$*" = "${BUILD_PACKAGES[*]}" ]; then return 0; fi
  echo "There is no apt here. Towline needs your system's equivalents of these Debian packages:" >&2
  printf '  %s\n' "$@" >&2
  can_build
}

# Installs those of the named packages that are missing.
need_packages() {
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    need_other_packages "$@"
    return
  fi

  local package missing=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f='${db:Status-Status}\n' "$package" 2>/dev/null) =~ (^|$'\n')installed ]] ||
      missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0

  echo "Installing missing packages: ${missing[*]}"
  # One unreachable third-party source fails the update, yet the install may well work.
  as_root apt-get update -qq 2>/dev/null || true
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}
