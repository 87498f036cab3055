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
[ ! -s err ] || fail "the game complained of an old save: $(cat err)"

expect 0 '"name": "Dray"' ship dray --json --user-dir settings-1
rm settings-1/settings.json
expect 0 '"name": "Turned off"' ship dray --json --user-dir settings-1

echo 'print(world.def("ships", "dray").price)' >price.lua
expect 0 187500 run price.lua --user-dir settings-2 --mod "$root/examples/together/hard_times"

cat >resume-2.lua <<'END'
game.load("towing")
assert(player.name == "Zoë" and player.cargo.grain == 5 and #player.escorts == 1)
assert(player.ship.tethers[1].b.mass == 123.5)
assert(player.ship.title == "player" and player.escorts[1].title == "hired")
assert(player.ship.serial ~= player.escorts[1].serial and world.spawn("hulk").serial > player.escorts[1].serial)
assert(player.mission("story_01_still_warm") == "active")
sim.wait(5)
print("resumed")
END
for saves in saves-[2-9]; do
  expect 0 "resumed" run resume-2.lua --user-dir "$saves"
  [ ! -s err ] || fail "the game complained of the save in $saves: $(cat err)"
done

cat >resume-5.lua <<'END'
game.load("towing")
local load = player.ship.tethers[1].b
print(load.name, load.invulnerable, player.locker[1], world.illegal("guild")[1])
END
expect 0 $'Señora\ttrue\tgyro\tore' run resume-5.lua --user-dir saves-5

cat >resume-7.lua <<'END'
game.load("towing")
print(world.adrift("verge")[1].hull, world.fields("verge")[1].left)
END
expect 0 $'wreck_tug\t7' run resume-7.lua --user-dir saves-7

: >nothing.lua
expect 0 "" run nothing.lua --record fresh.replay
revision=$(sed -n '1s/.*"revision":\([0-9]*\).*/\1/p' fresh.replay)

# Usage: check_replay FILE REVISION TICKS. Under the revision that recorded it, every tick must match. Under a later
# one, the replay must still be read to its end, and be reported as from another revision.
check_replay() {
  "$towline" replay "$1" --verify >out 2>&1 || true
  if [ "$2" = "$revision" ]; then
    grep -qF "all $3 ticks are as recorded" out || fail "$1 no longer plays the same: $(cat out)"
  else
    grep -qF "recorded with revision $2 of the simulation" out || fail "$1 is not reported as older: $(cat out)"
    grep -qE "all $3 ticks are|differs is tick [0-9]+ of $3," out || fail "$1 was not read whole: $(cat out)"
  fi
  ! grep -qE "cannot be read|keys" out || fail "$1 was not read whole: $(cat out)"
}
check_replay replay-1/game.replay 1 693
check_replay replay-1/commands.replay 1 240
check_replay replay-2/commands.replay 1 240
check_replay replay-3/commands.replay 3 240
check_replay replay-4/commands.replay 3 240
check_replay replay-5/commands.replay 4 240
check_replay replay-6/commands.replay 5 240
check_replay replay-7/commands.replay 6 240
sed -i '1s/"revision":1,/"revision":0,/' replay-2/commands.replay
check_replay replay-2/commands.replay 0 240
[ "$revision" != 1 ] || expect 0 "all 693 ticks" replay replay-1/game.replay --verify

expect 0 "Its start is now the save" replay replay-1/game.replay --to-save --user-dir started
sed -i 's/"towing"/"Start of a replay"/' resume.lua
expect 0 "resumed" run resume.lua --user-dir started

for mod in mods-0.1/*; do
  expect 0 "0 errors" check "$mod"
  expect 0 " 0 not wholly driven, 0 failed" test "$mod"
done
