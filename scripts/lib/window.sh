# shellcheck shell=bash
# For scripts that drive the game with xdotool, on a display with no window manager.

# Runs a command in the background and gives its window the keyboard. Sets `game` to its process and `window` to that.
open_game() {
  "$@" &
  game=$!
  # xdotool gives up if a window goes while it is looking, and SDL makes and destroys some as it starts.
  for _ in 1 2 3; do
    window=$(timeout 60 xdotool search --sync --all --onlyvisible --pid "$game" --name Towline) &&
      timeout 60 xdotool mousemove --window "$window" 5 5 windowfocus --sync "$window" && return
  done
  echo "The game's window did not open."
  return 1
}
