#!/usr/bin/env bash
# A recorded game gives the same hashes at every vector width and with any number of threads.
source "$(dirname "$0")/support.sh"

expect 0 "everything: ok" run "$root/tests/scenarios/everything.lua" --record game.replay --threads 1
hash=$(sed -n 's/.*hash=//p' out)
widths=$("$towline" run --help | sed -n 's/.*--vector TEXT:{\(.*\)}.*/\1/p' | tr , ' ')
[[ $widths == *scalar ]] || fail "the widths are '$widths'"
for width in $widths; do expect 0 "the last hash is $hash" replay game.replay --verify --vector "$width" --threads 2; done

echo 'world.spawn("dray"):control({ thrust = 0.5 }); sim.wait(2); game.new({ pilot = "Ada" })' >short.lua
expect 0 "" run short.lua --record short.replay
sed 's/"thrust":0.5/"thrust":0.6/' short.replay >changed.replay
expect 1 "changed.replay: error: the first tick that differs is tick 1 of 120" replay changed.replay --verify
expect 1 "it was recorded with other mods (base" replay short.replay --verify --mod "$root/examples/kestrel"
expect 0 "Its start is now the save" replay short.replay --to-save --mod "$root/examples/kestrel"
expect 1 "short.lua: error: this is not a Towline replay" replay short.lua --verify
expect 1 "cannot write the recording" run short.lua --record nowhere/short.replay

# A save that is taken from a replay belongs to the career that was recorded.
echo 'game.new({ pilot = "Ada" }); game.save("a"); game.load("a")' >career.lua
expect 0 "" run career.lua --record career.replay --user-dir user
sed 2,4d career.replay >loaded.replay
expect 0 "Its start is now the save" replay loaded.replay --to-save --user-dir user
original=$(echo user/saves/a.*.json)
[ -f "user/saves/Start of a replay.000003.${original#*.000002.}" ] || fail "the career changed: $(ls user/saves)"

expect 0 '"name": "battle", "count": 20, "mean_ms"' bench --ships 20 --json
expect 0 '"name": "wrapped_lines", "count": 100' bench --scene wrapped_lines --json
! grep -q battle out || fail "a scene that was not asked for was timed: $(cat out)"
expect 2 "wrapped_lines" bench --scene wrapped_line
