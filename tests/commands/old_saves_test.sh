#!/usr/bin/env bash
# The saves of release 0.1 must load whole, and play on. tests/fixtures/saves-0.1/README.md says what they hold.
source "$(dirname "$0")/support.sh"
cp -r "$root"/tests/fixtures/saves-0.1/{careers,pilots} .
tar -xf "$root/tests/fixtures/saves-0.1/missions.tar.xz"

# Usage: run_on SET TEXT CODE. The code gets the set's saves as `slots`, and must print TEXT and no warning.
run_on() {
  { echo 'local slots = {' && cut -d : -f 1 "$1/facts.txt" | uniq | sed 's/.*/"&",/' && echo "} $3"; } >scenario.lua
  expect 0 "$2" run scenario.lua --user-dir "$1" --mod "$root/tests/fixtures/old-saves-mod" --mod "$root/tests/bots"
  [ ! -s err ] || fail "the game complained of the saves in $1: $(cat err)"
}

# Loading cuts armour and fuel down to what the hull holds today, which a later release may lessen.
drop_those_over_a_limit() {
  LC_ALL=C awk -F ' = ' '
    FILENAME == "out" { if (sub(/[.]limit$/, "", $1)) limit[$1] = $2; next }
    !($1 in limit && $2 > limit[$1])' out -
}

# A later release may have more to tell, such as a new offer, but nothing that was recorded may be missing.
check_facts() {
  local lost
  run_on "$1" "" '
    local facts = require("save_facts")
    for _, slot in ipairs(slots) do
      assert(game.load(slot))
      facts.print(slot)
      facts.print_limits(slot)
      if slot:find("^rich_") then facts.print_hidden(slot) end
    end'
  lost=$(LC_ALL=C comm -23 <(LC_ALL=C sort "$1/facts.txt") <(LC_ALL=C sort out) | drop_those_over_a_limit)
  [ -z "$lost" ] || fail "these facts are no longer true of the saves in $1:"$'\n'"$(head -n 40 <<<"$lost")"
}

for set in careers pilots missions; do
  count=$(find "$set/saves" -type f | wc -l)
  check_facts "$set"
  run_on "$set" "played $count saves" 'require("play_on").all(slots)'
done

# No script can read the news, so it is looked for in a fresh save.
run_on careers "" 'game.load("rich_in_port") game.save("fresh")'
grep -qF "Beacons mended; nobody notices" careers/saves/fresh.*.json || fail "the news was lost"

# A slot's name finds the newest save in it. The second pilot's own slot has the name of the first one's autosave.
run_on pilots "" '
  assert(game.load("Ada") and player.name == "Ada" and not player.port)
  assert(game.load("Ada (in flight)") and player.name == "Ada" and not player.port)
  assert(game.load("before the jump") and player.name == "Ada" and not player.port)
  assert(game.load("Ada (in port) (in port)") and player.name == "Ada (in port)" and player.port == "haven")
  assert(game.load("Ada (in port) (in flight)") and player.name == "Ada (in port)" and not player.port)'
