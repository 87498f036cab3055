#!/usr/bin/env bash
# Files that the game wrote, in each version of their formats, must open whole in every later one. Never remake them.
source "$(dirname "$0")/support.sh"
cp -r "$root/tests/fixtures/." .

cat >resume.lua <<'END'
local autoplay = require("autoplay")
game.load("towing")
local ship, mission = player.ship, autoplay.find("story_01_still_warm")
assert(player.name == "Zoë" and player.credits == 47816 and player.cargo.grain == 5 and #player.escorts == 1)
assert(math.abs(ship.pos.x - 236.62244820535) < 1e-9 and math.abs(ship.tethers[1].length - 138.51576191644) < 1e-9)
assert(player.autopilot and mission.state == "active" and ship.tethers[1].b.reserved)
assert(autoplay.play("story_01_still_warm"))
print("resumed")
END
expect 0 "resumed" run resume.lua --user-dir saves-1

expect 0 '"name": "Dray"' ship dray --json --user-dir settings-1
rm settings-1/settings.json
expect 0 '"name": "Turned off"' ship dray --json --user-dir settings-1
