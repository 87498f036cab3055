#!/usr/bin/env bash
# The laws of the terrain, and every site and hidden system of the base game.
source "$(dirname "$0")/support.sh"

expect 0 "terrain: ok" run "$root/tests/scenarios/terrain.lua" --record terrain.replay
expect 0 "are as recorded" replay terrain.replay --verify
expect 0 "sites: ok" run "$root/tests/scenarios/sites.lua" --mod "$root/tests/bots"
