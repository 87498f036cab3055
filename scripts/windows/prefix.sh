# shellcheck shell=bash
# Where the libraries for Windows are built, and kept for the next build.
export TOWLINE_WINDOWS_PREFIX=${TOWLINE_WINDOWS_PREFIX:-${XDG_CACHE_HOME:-$HOME/.cache}/towline/windows}
