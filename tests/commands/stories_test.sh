#!/usr/bin/env bash
# Every story is played down each branch, and the language tests play them again with a save at every stage.
source "$(dirname "$0")/support.sh"
bots=(--mod "$root/tests/bots")

expect 0 "stories: ok" run "$root/scripts/figures/stories.lua" "${bots[@]}"
expect 0 "giving_up: ok" run "$root/tests/scenarios/giving_up.lua" "${bots[@]}"
