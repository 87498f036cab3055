#!/usr/bin/env bash
# Runs screens.lua in a window, and adds the pictures that need keys. It needs a display.
set -euo pipefail
root=$(readlink -f "$(dirname "$0")/../..")
source "$root/scripts/lib/window.sh"
log=$(mktemp)
trap 'kill "$game"; wait; rm "$log"' EXIT

shoot() {
  local name=$1
  shift
  xdotool key --delay 400 "$@"
  sleep 3
  import -window "$window" "$name.png"
}

open_game "$root/build/towline" run "$root/scripts/figures/screens.lua" --window >"$log"
timeout 60 bash -c "until grep -q ready '$log'; do sleep 0.2; done"
sleep 3
shoot map m
shoot bar m e e e
shoot outfitter e e Down Down
