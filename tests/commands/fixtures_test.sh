#!/usr/bin/env bash
# Files that the game wrote, in each version of their formats, must open whole in every later one. Never remake them.
source "$(dirname "$0")/support.sh"
cp -r "$root/tests/fixtures/." .

cat >resume.lua <<'END'
local autoplay = require("autoplay")
game.load("towing")
local ship, mission = player.ship, autoplay.find("story_01_still_warm")
assert(player.name == "Zoë" and player.credits == 47816 and player.cargo.grain == 5 and #player.escorts == 1)
assert(math.abs(ship.pos.x - 211.43618231911) < 1e-9 and math.abs(ship.tethers[1].length - 138.51576191644) < 1e-9)
assert(player.autopilot and mission.state == "active" and ship.tethers[1].b.reserved)
assert(autoplay.play("story_01_still_warm"))
print("resumed")
END
expect 0 "resumed" run resume.lua --user-dir saves-1

expect 0 '"name": "Dray"' ship dray --json --user-dir settings-1
rm settings-1/settings.json
expect 0 '"name": "Turned off"' ship dray --json --user-dir settings-1

# It must be read to its end, even by a version in which it no longer plays the same.
"$towline" replay replay-1/game.replay --verify >out 2>&1 || true
grep -qE "all 693 ticks are|differs is tick [0-9]+ of 693," out || fail "the replay was not read whole: $(cat out)"
expect 0 "Its start is now the save" replay replay-1/game.replay --to-save --user-dir started
sed -i 's/"towing"/"Start of a replay"/' resume.lua
expect 0 "resumed" run resume.lua --user-dir started

for mod in mods-0.1/*; do
  expect 0 "0 errors" check "$mod"
  expect 0 " 0 not wholly driven, 0 failed" test "$mod"
done
