#!/usr/bin/env bash
# Measures the game in a real window, for scripts/measure-speed, which gives it a display.
set -euo pipefail
source scripts/lib/window.sh
user=$(mktemp -d)
trap 'rm -rf "$user"' EXIT

c++ -shared -fPIC scripts/figures/first_frame.cpp -o "$user/first_frame.so"
TIMEFORMAT="Launch to the title screen: %R s"
for try in {1..11}; do
  { time LD_PRELOAD=$user/first_frame.so build/towline --user-dir "$user/$try" 2>/dev/null; } 2>&1
done | sort | sed -n 6p
echo "A fight of 50 ships: $(build/towline run scripts/figures/fight.lua --window --time-frames)"

# A new pilot looks at each tab of the port and at the map, and flies for a minute.
open_game build/towline --user-dir "$user/pilot"
sleep 2
xdotool key --delay 1000 Return Return Down Return e e e e e e e e e l m m keydown w sleep 60 keyup w
awk '/VmHWM/ { print "Peak memory of a new pilot: " int($2 / 1024) " MiB" }' "/proc/$game/status"
kill "$game"
wait "$game"
