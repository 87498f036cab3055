#!/usr/bin/env bash
# The licence, the yard and the crew; a whole career with its ledger; and what each way of living pays.
source "$(dirname "$0")/support.sh"
bots=(--mod "$root/tests/bots")

expect 0 "company: ok" run "$root/tests/scenarios/company.lua" "${bots[@]}" --record company.replay
expect 0 "are as recorded" replay company.replay --verify "${bots[@]}"
expect 0 "career: ok" run "$root/scripts/figures/career.lua" "${bots[@]}"
expect 0 "economy: ok" run "$root/scripts/figures/economy.lua" "${bots[@]}"

# A module whose mod is away has no effect, and takes none of the yard with it.
mkdir -p shed/modules
echo 'return { name = "Shed", port = "own_yard", adds = { stores = 2 } }' >shed/modules/shed.lua
echo 'game.new() assert(player.build("shed") and player.build("yard_store") and game.save("yard"))' >build.lua
echo 'game.load("yard") print("stores " .. world.port("own_yard").stores) game.save("yard")' >look.lua
expect 0 "" run build.lua --mod shed --user-dir user
expect 0 "stores 6" run look.lua --user-dir user
expect 0 "stores 8" run look.lua --mod shed --user-dir user
