#!/usr/bin/env bash
# What a career remembers of each system, and that a save stays small however much that is.
source "$(dirname "$0")/support.sh"

expect 0 "memory: ok" run "$root/tests/scenarios/memory.lua" --record memory.replay
expect 0 "are as recorded" replay memory.replay --verify
expect 0 "fortunes: ok" run "$root/tests/scenarios/fortunes.lua"

expect 0 "litter: ok" run "$root/tests/scenarios/litter.lua" --user-dir user
size=$(wc -c <user/saves/litter.*.json)
[ "$size" -lt 2000000 ] || fail "a save that remembers all it can is $size bytes"
grep -q "Sweepers clear" user/saves/litter.*.json || fail "the news did not say that a handled load was cleared away"

# A load whose mod is away waits, and is there when the mod is back.
mkdir -p crates/objects
echo 'return { based_on = "hulk", name = "Crate" }' >crates/objects/crate.lua
echo 'game.new() assert(world.spawn("crate", { system = "verge" }):remember() and game.save("crate"))' >leave.lua
echo 'game.load("crate") player.teleport("verge") print(#world.adrift()) player.teleport("haven") game.save("crate")' >look.lua
expect 0 "" run leave.lua --mod crates --user-dir crate-user
expect 0 "0" run look.lua --user-dir crate-user
expect 0 "1" run look.lua --mod crates --user-dir crate-user
