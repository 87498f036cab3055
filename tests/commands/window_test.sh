#!/usr/bin/env bash
# Real keys in a real window. Nothing here is timed: each step waits for what it expects.
if [ -z "${TOWLINE_OWN_DISPLAY:-}" ]; then
  TOWLINE_OWN_DISPLAY=1 exec env -u WAYLAND_DISPLAY xvfb-run -a -s "-screen 0 1600x900x24" "$0" "$@"
fi
source "$(dirname "$0")/support.sh"
source "$root/scripts/lib/window.sh"

await() { await_that grep -qx "$1" out; }

check_screenshots --window

open_reporting_game "$towline" run "$root/tests/scenarios/keyboard.lua" --window >out 2>&1
await "ready"
xdotool keydown w
await "top speed"
xdotool keyup w key Left
await "wreck alongside"
xdotool key f
await "hooked"
await_that shows_text "Reel in, pay out"
xdotool keydown v
await "paid out"
xdotool keyup v key x
await "let go"
xdotool key y
await "targeted"
xdotool key space
await "fired"
xdotool key c
await "drift"
xdotool windowsize "$window" 900 700 key j
await "jumped"
xdotool key n
await "new ship"
await_exit 0
[[ $(pngtopnm window.png | pamfile -allimages) == *"900 by 700"* ]] || fail "the screenshot is not of the resized window"

# The keys for each step of a career. Screens take them in order, so they need no pauses between them.

# With no saves, "New pilot" is first on the title screen.
start_pilot() {
  xdotool key Return
  xdotool type "$1"
  xdotool key Return
}

# A new pilot meets the tutorial's first page, which has two choices.
take_lesson() { xdotool key Return; }

skip_lesson() { xdotool key Down Return; }

continue_game() { xdotool key Return; }

look_at_key_list() {
  xdotool key F1
  await_that shows_text "Fire the harpoon"
  xdotool key Escape
}

# From the tab that a port opens on.
open_market() { xdotool key e; }

open_jobs() { xdotool key e e; }

back_to_first_tab() { xdotool key q q; }

# Choosing a job moves to its Accept button.
accept_first_job() { xdotool key Return Return; }

# Choosing the only mission moves to its buttons. Abort is the second, and asks again.
abort_from_log() { xdotool key i Return Right Return Down Return Escape; }

accept_hail() { xdotool key h Return; }

# Grain is the second row at both ports. Return sells all that is aboard, or else fills the hold.
trade_grain() { xdotool key Down Return; }

follow_route() { xdotool key j; }

mark_on_map() {
  xdotool key m f
  xdotool type "$1"
  xdotool key Return Return m
}

take_off() { xdotool key l; }

# The last item of the pause menu is one up from the first.
quit_game() {
  xdotool key Escape Up Return
  await_exit 0
}

quit_from_title() {
  xdotool key Up Return
  await_exit 0
}

# What the game is doing is read from its saves.

options=(--user-dir user --mod errands)

launch() { open_reporting_game "$towline" "${options[@]}" >out 2>&1; }

# Saves are named SLOT.NUMBER.json, and the numbers rise across all slots.
newest_save() {
  [ ! -d user/saves ] || find user/saves -name "${1:-*}.*.json" -printf '%f\n' | sort -t . -k 2n | tail -n 1
}

# Prints the value of a Lua expression in the newest save.
saved() {
  echo "game.load('$(newest_save)') print($1)" >probe.lua
  "$towline" run probe.lua "${options[@]}"
}

holds() { [ "$(saved "$1")" = true ]; }

save_now() {
  local before
  before=$(newest_save "$pilot")
  xdotool key F5
  for _ in $(seq 600); do
    sleep 0.1
    if [ "$(newest_save "$pilot")" != "$before" ]; then return; fi
  done
  fail "F5 never saved: $(cat out)"
}

# Usage: await_state CONDITION [COMMAND]. The command is run each time that the condition is found to be false.
await_state() {
  local deadline=$((SECONDS + 240))
  until save_now && holds "$1"; do
    ((SECONDS < deadline)) || fail "never saw $1: $(saved 'world.system, player.port, player.message') $(cat out)"
    "${2:-true}"
    sleep 0.5
  done
  # The window may not yet show that state. It does once the game has answered one more key.
  save_now
}

# Traffic is random, and the autopilot stops for danger. A hail that is not answered only slows it.
press_on() {
  if holds 'not player.port and not player.autopilot'; then follow_route; fi
}

# Offers are listed by id, so these two come before the game's own.
mkdir -p errands/missions
cat >errands/missions/aa_job.lua <<'LUA'
return { offer = { at = "board", port = "haven" }, cargo = { grain = 3 }, stages = { { deliver = "tern" } } }
LUA
cat >errands/missions/aa_hail.lua <<'LUA'
return { text = "Anybody there?", offer = { at = "hail", system = "alder" }, stages = { { land = "tern" } } }
LUA

pilot=Wade

launch
look_at_key_list
quit_from_title
[ -z "$(newest_save)" ] || fail "the title screen left a save"

launch
start_pilot "$pilot"
await_state "player.name == '$pilot' and player.port == 'haven' and player.talk ~= nil"
skip_lesson
await_state "player.mission('tutorial') == 'done' and not player.talk"

open_jobs
accept_first_job
await_state "player.mission('aa_job') == 'active' and player.cargo.grain == 3"
abort_from_log
await_state "player.mission('aa_job') == 'failed' and player.cargo.grain == 0"
back_to_first_tab

stake=$(saved player.credits)
open_market
trade_grain
await_state "player.cargo.grain == 20 and player.credits < $stake"

mark_on_map "verge st"
follow_route
await_state "player.autopilot or player.port ~= 'haven'"
await_state "player.port == 'verge_station'" press_on
holds "player.cargo.grain == 20 and player.ship.fuel == 75" || fail "the cargo did not come through one jump"
takings=$(saved "player.credits + world.quote('verge_station', 'grain', -20)")
((takings > stake)) || fail "the run would make a loss"

# Nothing saves between the sale and quitting, so it is the save on quitting that must hold it.
open_market
trade_grain
quit_game
sold="player.port == 'verge_station' and player.cargo.grain == 0 and player.credits == $takings"
holds "$sold" || fail "the sale was not saved: $(saved 'player.port, player.cargo.grain, player.credits')"

launch
continue_game
await_state "player.name == '$pilot' and $sold"
take_off
await_state "not player.port and world.system == 'verge'"
quit_game
[ ! -s out ] || fail "the game complained: $(cat out)"

# Another pilot begins the tutorial, and answers a hail.
rm -r user
launch
start_pilot "$pilot"
await_state "player.talk ~= nil"
take_lesson
take_off
await_state "require('autoplay').find('tutorial').stage_id == 'thrust'"
accept_hail
await_state "player.mission('aa_hail') == 'active'"
quit_game
[ ! -s out ] || fail "the game complained: $(cat out)"
