#!/usr/bin/env bash
# Ten mods by strangers change the same ships and ports, in several orders, and each has its effect.
source "$(dirname "$0")/support.sh"

cat >effects.lua <<'END'
game.new()
local function has(list, wanted)
  for _, item in ipairs(list) do if item == wanted then return true end end
  return false
end
local haven, dray = world.def("systems", "alder").stations.haven.port, world.def("ships", "dray")
local racer, punt = world.def("ships", "racing_dray"), world.def("ships", "punt")
assert(has(haven.tags, "black_market") and has(haven.tags, "tug_yard"), "bazaar")
assert(has(haven.escorts, "magpie") and has(haven.escorts, "harrier"), "more_guards")
assert(not has(world.ids("ships"), "shrike") and not has(world.port("haven").escorts, "shrike"), "no_shrikes")
assert(#dray.slots == 8 and dray.slots[8].kind == "system" and #punt.slots == 8, "spare_slot")
assert(world.jumps("alder").cinder == 1 and world.jumps("alder").pippin > 1, "short_cut")
assert(dray.armour == 480 and racer.armour == 480, "thick_hulls")
assert(racer.speed == 460 and punt.speed == 115, "racers and punts")
assert(dray.cargo == 30 and racer.cargo == 45, "deep_holds")
assert(racer.sprite ~= punt.sprite, "each has its own sprite")
print(("a Dray costs %d, and the pilot has %d"):format(dray.price, player.credits))
game.save("a")
END

mapfile -t mods < <(printf '%s\n' "$root"/examples/together/*/)
[ ${#mods[@]} = 10 ] || fail "there are ${#mods[@]} mods"
# Each stride is prime to ten, so it visits every mod once.
for stride in 1 9 3 7; do
  flags=()
  for place in {0..9}; do flags+=(--mod "${mods[(stride * place + stride / 2) % 10]}"); done
  expect 0 "a Dray costs 150000, and the pilot has 2500" run effects.lua "${flags[@]}"
  expect 0 "0 errors, 0 warnings" check "${flags[@]}"
done

# Options come from the command line or the settings, and saves and replays say what they were.
options=(--option hard_times.markup=3.5 --option hard_times.discount=tugs --option hard_times.broke=true)
expect 0 "a Dray costs 131250, and the pilot has 0" run effects.lua "${flags[@]}" "${options[@]}" --user-dir user \
  --record options.replay
expect 0 "are as recorded" replay options.replay --verify "${flags[@]}"
expect 1 "it was recorded with other options (hard_times.broke=true" replay options.replay --verify "${flags[@]}" \
  --option hard_times.broke=false
echo 'game.load("a")' >load.lua
expect 0 "this save was made with hard_times.broke=true" run load.lua "${flags[@]}" --user-dir user
expect 0 "the option 'markup' cannot be '9'" check "${flags[@]}" --option hard_times.markup=9
echo '{ "version": 2, "mod_options": [{ "mod": "hard_times", "option": "markup", "value": "1" }] }' >user/settings.json
expect 0 "a Dray costs 75000" run effects.lua "${flags[@]}" --user-dir user

expect 0 '"armour": {"mod": "thick_hulls"' ship dray --json "${flags[@]}"
expect 0 '"mass": {"mod": "base"' ship dray --json "${flags[@]}"
expect 0 '"slots": {"mod": "spare_slot"' ship dray --json "${flags[@]}"
expect 0 "0 errors, 0 warnings" check "$root/examples/together/deep_holds"

# A mod is packed, its ship is renamed in a second version, and the first version's save still has that ship.
mkdir -p boats/ships boats/types
echo 'return { id = "boats", version = "1.0", game = ">= 0.2" }' >boats/mod.lua
echo 'return { based_on = "dray", name = "Gig" }' >boats/ships/gig.lua
touch boats/README.md boats/types/towline.lua boats/ships/gig.lua~
expect 0 "Wrote boats-1.0.zip, with 3 files" pack boats
echo 'game.new() assert(player.give_ship("gig") and player.switch_ship(1) and game.save("gig"))' >buy.lua
expect 0 "" run buy.lua --mod boats-1.0.zip --user-dir sailor
rm boats/ships/gig.lua
sed -i 's/1\.0/2.0/' boats/mod.lua
echo 'return { based_on = "dray", name = "Cutter", formerly = { "gig" } }' >boats/ships/cutter.lua
expect 0 "Wrote boats-2.0.zip" pack boats
echo 'game.load("gig") print("flying a " .. player.ship.hull)' >fly.lua
expect 0 "flying a cutter" run fly.lua --mod boats-2.0.zip --user-dir sailor

sed -i 's/2\.0/3.0/' boats/mod.lua
echo 'return { mass = -1 }' >boats/ships/raft.lua
expect 1 "Nothing was packed" pack boats
[ ! -e boats-3.0.zip ] || fail "a mod with errors was packed"
rm boats/ships/raft.lua
echo 'return { id = "../up", version = "1" }' >boats/mod.lua
expect 0 "Wrote .._up-1.zip" pack boats
echo 'return { version = "1" }' >boats/mod.lua
expect 1 "needs an id and a version" pack boats

mkdir -p odd/gfx odd/snd
touch odd/gfx/boat.psd odd/snd/ping.mp3 odd/gfx/CREDITS.txt
expect 0 "0 errors, 2 warnings" check odd
echo '<svg viewBox="0 0 9 9"><rect width="9" height="9"/><text>No. 1</text></svg>' >odd/gfx/sign.svg
expect 0 "sign.svg: warning: these parts of the image are not drawn: <text>" check odd

mkdir -p lettering/fonts
echo "not a font" >lettering/fonts/wide.ttf
: >lettering/fonts/wide.woff
expect 1 "wide.ttf: error: this is not a whole TrueType or OpenType font" check lettering
expect 1 "wide.woff: warning: this file is not read" check lettering
expect 1 "name the mod to write into" edit dray
