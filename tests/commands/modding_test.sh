#!/usr/bin/env bash
# The modder's tools, and the example mods.
source "$(dirname "$0")/support.sh"

expect 0 "Made the mod 'my_boats'" new-mod "My Boats/"
expect 0 "0 errors, 0 warnings" check "My Boats"
expect 0 "2 passed, 0 not wholly driven, 0 failed" test "My Boats"
cmp -s "My Boats/types/towline.lua" <("$towline" api --luals) || fail "the editor's definitions are missing"
expect 1 "this already exists" new-mod "My Boats"

for manifest in "$root"/examples/*/mod.lua; do
  example=${manifest%mod.lua}
  expect 0 "0 errors, 0 warnings" check "$example"
  expect 0 " 0 not wholly driven, 0 failed" test "$example"
done

expect 0 '"speed": {"mod": "heavy_work"' ship dray --json --mod "$root/examples/heavy_work" --plot dray.png
grep -qF '"mass": {"mod": "base"' out || fail "$(cat out)"
expect 0 "" ship dray --plot stock.png
# The plot is three charts side by side. Each has the ship's own curve in yellow, and the mod moves all three.
for left in 16 435 854; do
  (($(count_colour dray.png "255 226 122" "$left" 70 410 430) > 200)) || fail "the chart at $left lacks the ship's curve"
  (($(count_changed dray.png stock.png "$left" 70 410 430) > 500)) || fail "the chart at $left does not show the mod"
done

mkdir -p odd/missions odd/snd odd/gfx
cat >odd/missions/riddle.lua <<'END'
return { offer = { port = "haven" }, stages = { { land = "tern" }, { signals = { never = function() end } }, { land = true } } }
END
expect 0 "odd/missions/riddle.lua: not driven: stages 2, 3 (could not drive stage 2: it has no goal" test odd
echo 'return { stages = { { land = "tern" }, { start = function(m) m.x.y = 1 end } } }' >odd/missions/riddle.lua
expect 1 "odd/missions/riddle.lua:1: error: attempt to index a nil value" test odd
echo "RIFF" >odd/snd/gun.wav
expect 1 "odd/snd/gun.wav: error: this is not an Ogg Vorbis or WAV file" check odd
{ printf 'RIFF0000WAVE' && head -c 3000000 /dev/zero; } >odd/snd/gun.wav
expect 1 "the sound is larger than the limit of 2 MiB" check odd
sox -n odd/snd/drone.ogg synth 31 sine 100
expect 1 "the sound is longer than the limit of 30 s" check odd
printf '\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\1\0\0\0\1\0\0' >odd/gfx/huge.png
expect 1 "odd/gfx/huge.png: error: the image is larger than the limit of 4096 pixels" check odd

# A zip whose one changed byte would still be good Lua.
zip -qr0 stored.zip "My Boats"
sed 's/thrust = 6000/thrust = 9000/' stored.zip >changed.zip
expect 0 "0 errors" check stored.zip
expect 1 "changed.zip: error: the zip is damaged: 'My Boats/ships/skiff.lua' does not match its checksum" check changed.zip
head -c 280M /dev/zero | zip -q1 bomb.zip -
expect 1 "bomb.zip: error: the zip unpacks to more than the limit of 256 MiB" check bomb.zip
mkdir -p many/gfx
(cd many/gfx && seq 20001 | xargs touch)
expect 1 "many: error: the mod has more than the limit of 20,000 files" check many

# Staged scenes and active outfits replay to the bit, and `towline test` says why it cannot drive a stage.
for example in gadgets/tests/gadgets set_pieces/tests/outcomes; do
  mod=$root/examples/${example%%/*}
  expect 0 "" run "$root/examples/$example.lua" --mod "$mod" --record example.replay
  expect 0 "" replay example.replay --verify --mod "$mod"
done
mkdir -p stuck/missions
stage() { echo "return { stages = { { $2 } } }" >"stuck/missions/$1.lua"; }
stage runaway 'spawn = { it = { object = "hulk", pos = { 0, 3000 }, vel = { 0, 900 } } }, hook = "m.it"'
stage barred 'land = "tern", start = function() player.allow({ landing = false, reason = "it is shut" }) end'
expect 0 "is drawing away at 900 m/s, and the player's top speed is" test stuck
grep -qF "the autopilot will not go to tern: it is shut" out || fail "$(cat out)"
cp -r "$root/examples/set_pieces" unrecorded
find unrecorded/missions unrecorded/tests -type f ! -name tail.lua ! -name club.lua -delete
expect 0 "tail.lua: not driven" test unrecorded

# `towline test` shows a mod's panels and tabs, and counts a stage that ends as soon as it begins.
mkdir -p shown/hud shown/tabs shown/missions
echo 'return { show = function(ship) return { ship.tethers[1] and { lable = "a" } } end }' >shown/hud/typo.lua
echo 'return { title = "T", show = function(port) return port.id == "tern" and { text = "a" } end }' >shown/tabs/flat.lua
echo 'return { stages = { { land = "tern" }, { start = function() mission.next() end, on = { scan = function() end } },
  { land = "haven" } } }' >shown/missions/brief.lua
expect 1 "1 passed, 0 not wholly driven, 2 failed" test shown
grep -qF "shown/hud/typo.lua:1: error:" out err || fail "$(cat out err)"
grep -qF "'show' must return a list of rows" out err || fail "$(cat out err)"
