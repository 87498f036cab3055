#!/usr/bin/env bash
# A fixed game must give the result that is pinned for the simulation's revision, at every tick.
source "$(dirname "$0")/support.sh"
pins=tests/fixtures/revisions.txt

expect 0 "pinned: ok" run "$root/tests/scenarios/pinned.lua" --record pinned.replay
revision=$(sed -n '1s/.*"revision":\([0-9]*\).*/\1/p' pinned.replay)
[ -n "$revision" ] || fail "the replay does not give its revision"
sed -n 's/^{"ticks":"\([0-9a-f]*\)"}$/\1/p' pinned.replay | tr -d '\n' >hashes
result="$revision $(($(wc -c <hashes) / 8)) $(sha256sum <hashes | cut -d ' ' -f 1)"

pinned=$(grep "^$revision " "$root/$pins") || fail "revision $revision is not pinned. Add this line to $pins:"$'\n'"$result"
[ "$pinned" = "$result" ] || fail "the fixed game no longer plays as revision $revision did.
  pinned: $pinned
  now:    $result
If play was not meant to change, this is a bug. If it was, raise kSimulationRevision in src/sim/revision.hpp, and run
this test again for the line to add to $pins. Never change a line that is there."

revisions=$(grep -v '^#' "$root/$pins" | cut -d ' ' -f 1)
[ "$revisions" = "$(seq "$revision")" ] || fail "$pins must have one line for each revision up to $revision, in order"
