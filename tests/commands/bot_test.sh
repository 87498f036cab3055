#!/usr/bin/env bash
# A seeded bot plays the real game, and its recording must play back the same. scripts/soak runs it for longer.
# Then the pilots of scripts/figures/craft.lua work one tow of each kind.
source "$(dirname "$0")/support.sh"

echo 'require("pilot_bot").play(0.4)' >bot.lua
for seed in 1 2 3; do
  expect 0 "bot: ok" run bot.lua --mod "$root/tests/bots" --seed "$seed" --record bot.replay
  [ ! -s err ] || fail "seed $seed: $(cat err)"
done
expect 0 "are as recorded" replay bot.replay --verify --mod "$root/tests/bots"

expect 0 "craft: ok" run "$root/tests/scenarios/craft.lua" --mod "$root/tests/bots"
