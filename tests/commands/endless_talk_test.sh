#!/usr/bin/env bash
# `towline test` ends on missions that can go round for ever, and finds the way out of those that have one.
source "$(dirname "$0")/support.sh"

mkdir -p loops/missions
cat >loops/missions/menu.lua <<'END'
return { offer = { at = "bar", port = "haven" }, stages = { {
  start = function() mission.say({ "More?" }, { { text = "Yes" }, { text = "Please" }, { text = "No", id = "no" } }) end,
  on = { answer = function(_, e) if e.choice == "no" then mission.finish() else mission.go(1) end end },
} } }
END
cat >loops/missions/no_way_out.lua <<'END'
return { offer = { at = "bar", port = "haven" }, stages = {
  { id = "ask", talk = { "Again?" }, choices = { { text = "Yes", next = "ask" } } },
} }
END
cat >loops/missions/nag.lua <<'END'
local function nag() mission.say({ "Well?" }, { { text = "Yes" } }) end
return { offer = { at = "bar", port = "haven" }, stages = { { start = nag, on = { answer = nag } } } }
END
cat >loops/missions/clock.lua <<'END'
return { offer = { at = "bar", port = "haven" }, stages = { {
  start = function() mission.timer(0.1, "again") end, timers = { again = function() mission.go(1) end },
} } }
END
expect 0 "menu.lua: ok" test loops
for name in no_way_out nag clock; do
  grep -q "$name.lua: not driven" out || fail "$name was not given up: $(cat out err)"
done
