#!/usr/bin/env bash
# Real keys in a real window. Nothing here is timed: each step waits for what it expects.
if [ -z "${TOWLINE_OWN_DISPLAY:-}" ]; then
  TOWLINE_OWN_DISPLAY=1 exec env -u WAYLAND_DISPLAY xvfb-run -a -s "-screen 0 1600x900x24" "$0" "$@"
fi
source "$(dirname "$0")/support.sh"
source "$root/scripts/lib/window.sh"

await() {
  for _ in $(seq 600); do
    if grep -qx "$1" out; then return; fi
    sleep 0.1
  done
  fail "never saw '$1': $(cat out)"
}

open_game "$towline" run "$root/tests/scenarios/keyboard.lua" --window >out 2>&1
await "ready"
xdotool keydown w
await "top speed"
xdotool keyup w key Left
await "wreck alongside"
xdotool key f
await "hooked"
xdotool keydown v
await "paid out"
xdotool keyup v key x
await "let go"
xdotool key y
await "targeted"
xdotool key space
await "fired"
xdotool key c
await "drift"
xdotool windowsize "$window" 900 700 key j
await "jumped"
xdotool key n
await "new ship"
wait "$game" || fail "the scenario failed: $(cat out)"
[ -s window.png ] || fail "there is no screenshot"

# The game itself starts, and quits from its menu, whose last item is one up from the first.
open_game "$towline" >out 2>&1
xdotool key F1 Escape Escape Up Return
wait "$game" || fail "the game did not quit cleanly: $(cat out)"
