# shellcheck shell=bash
# For scripts that drive the game with xdotool, on a display with no window manager.

# Runs a command in the background and gives its window the keyboard. Sets `game` to its process and `window` to that.
open_game() {
  "$@" &
  game=$!
  window=$(timeout 60 xdotool search --sync --all --onlyvisible --pid "$game" --name Towline)
  timeout 60 xdotool mousemove --window "$window" 5 5 windowfocus --sync "$window"
}
