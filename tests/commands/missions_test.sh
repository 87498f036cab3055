#!/usr/bin/env bash
# Every mission in the base game is played to its end, and again with a save and a load at every stage.
source "$(dirname "$0")/support.sh"

for name in tutorial lessons jobs harbours encounters pirates rival_tricks warrants; do
  expect 0 "$name: ok" run "$root/tests/scenarios/$name.lua"
done
