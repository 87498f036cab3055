# shellcheck shell=bash
# The Debian packages that each job needs, and their installer. Sourced by the other scripts.
# shellcheck disable=SC2034

BUILD_PACKAGES=(
  g++ cmake ninja-build ccache pkg-config
  libsdl2-dev libsdl2-image-dev liblua5.4-dev libphysfs-dev libfmt-dev libcli11-dev libpugixml-dev
  libsdl2-mixer-dev libzip-dev libhwy-dev nlohmann-json3-dev libgettextpo-dev
  libfreetype-dev libharfbuzz-dev libfribidi-dev fonts-b612 fonts-dejavu-core
)
WINDOW_PACKAGES=(xvfb xauth xdotool x11-xkb-utils jq libgl1-mesa-dri)
TEST_PACKAGES=(
  libgtest-dev libgmock-dev librapidcheck-dev libbox2d-dev zip xz-utils sox libsox-fmt-base dpkg-dev locales netpbm gettext
  fonts-droid-fallback "${WINDOW_PACKAGES[@]}"
)
LINT_PACKAGES=(clang-format-19 clang-tidy-19 lua-check shellcheck)

# Succeeds if the tools and libraries of the game itself are there, whatever installed them.
can_build() {
  command -v cmake && command -v ninja && command -v c++ &&
    pkg-config --exists sdl2 SDL2_image SDL2_mixer lua5.4-c++ physfs libzip libhwy fmt CLI11 nlohmann_json &&
    pkg-config --exists pugixml freetype2 harfbuzz fribidi &&
    c++ -E -x c++ -include gettext-po.h /dev/null
} >/dev/null 2>&1

# Installs those of the named packages that are missing.
need_packages() {
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    echo "There is no apt here. Towline needs your system's equivalents of these Debian packages:" >&2
    printf '  %s\n' "$@" >&2
    can_build
    return
  fi

  local package missing=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f='${db:Status-Status}\n' "$package" 2>/dev/null) =~ (^|$'\n')installed ]] ||
      missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0

  echo "Installing missing packages: ${missing[*]}"
  local as_root=()
  if [ "$(id -u)" -ne 0 ]; then
    if ! command -v sudo >/dev/null; then
      echo "That needs root, and there is no sudo. As root, run: apt-get install ${missing[*]}" >&2
      return 1
    fi
    as_root=(sudo)
  fi
  # One unreachable third-party source fails the update, yet the install may well work.
  "${as_root[@]}" apt-get update -qq || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}
