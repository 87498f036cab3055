#!/usr/bin/env bash
# The acceptance scenarios, at each tick rate that they must pass at.
source "$(dirname "$0")/support.sh"

passes_at() {
  local name=$1 rate
  shift
  for rate in "$@"; do expect 0 "$name: ok" run "$root/tests/scenarios/$name.lua" --tick-rate "$rate"; done
}

passes_at flight 10 30 60 120 240
passes_at tether 30 60 240
passes_at yard 60
passes_at courses 60
passes_at forces 30 60 240
passes_at impacts 30 60 240
passes_at hulls 30 60 240
passes_at wrapping 30 60 240
passes_at weapons 30 60 240
passes_at sections 30 60 240
passes_at pilots 60
passes_at autopilot 60
passes_at navigation 60
passes_at autopilot_terrain 60
passes_at rivals 60
for name in salvage loads work_boats; do
  expect 0 "$name: ok" run "$root/tests/scenarios/$name.lua" --record "$name.replay"
  expect 0 "are as recorded" replay "$name.replay" --verify
done
passes_at career 60
expect 0 "duels: ok" run "$root/scripts/figures/duels.lua"
expect 0 "earnings: ok" run "$root/scripts/figures/earnings.lua"

passes_at battle 60
expect 0 "$(cat out)" run "$root/tests/scenarios/battle.lua"
