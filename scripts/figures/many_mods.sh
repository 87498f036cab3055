#!/usr/bin/env bash
# Times loading with 0, 100 and 1,000 small mods. It fails if 1,000 take over ten times what 100 do.
set -euo pipefail
towline=$(readlink -f "$(dirname "$0")/../../build/towline")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

for n in {1..1000}; do
  mkdir -p "m$n"/{lib,ships,outfits}
  echo "return { id = 'm$n', version = '1', game = '>= 0.2' }" >"m$n/mod.lua"
  echo "return { speed = $n }" >"m$n/lib/util.lua"
  echo "return { based_on = 'dray', speed = 100 + require('util').speed }" >"m$n/ships/boat_$n.lua"
  echo "return { based_on = 'winch', price = $n }" >"m$n/outfits/winch_$n.lua"
done
: >nothing.lua

# Prints the processor time of one run, in milliseconds.
time_with() {
  local flags=() n TIMEFORMAT='%3U %3S'
  for ((n = 1; n <= $1; n++)); do flags+=(--mod "m$n"); done
  { time "$towline" run nothing.lua "${flags[@]}"; } 2>&1 | awk '{ print ($1 + $2) * 1000 }'
}

# The sizes take turns, and each counts its least time, since noise only ever adds to that.
for _ in {1..9}; do
  for count in 0 100 1000; do time_with $count >>"times-$count"; done
done
least() { sort -n "times-$1" | head -n 1; }
base=$(least 0) hundred=$(($(least 100) - base)) thousand=$(($(least 1000) - base))
echo "The base game takes $base ms. Beyond that, 100 mods take $hundred ms, and 1,000 take $thousand ms."
((thousand <= 10 * hundred))
