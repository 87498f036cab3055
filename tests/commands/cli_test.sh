#!/usr/bin/env bash
# The command line, as a user in another folder meets it.
source "$(dirname "$0")/support.sh"

expect 0 "0 errors, 0 warnings" check
expect 2 "tick-rate" run x.lua --tick-rate 5
expect 2 "not expected" fly
expect 1 "x.lua: error: cannot read the file" run x.lua
expect 1 "unknown ship 'drey' (did you mean 'dray'?)" ship drey
(
  unset DISPLAY WAYLAND_DISPLAY
  expect 1 "there is no display"
  SDL_VIDEODRIVER=dummy expect 1 "there is no display"
)

mkdir -p my-mod/ships my-mod/gfx
echo 'return { name = "%s {}", mass = 40, thrust = 6000, speed = 300, turn = 140 }' >my-mod/ships/skiff.lua
expect 0 '"name": "%s {}", "mass": 40, "thrust": 6000, "acceleration": 150,' ship skiff --json --mod my-mod
expect 0 '350 m/s' ship --mod my-mod/ --mod ./my-mod skiff
[ ! -s err ] || fail "naming one mod twice must be harmless"

zip -qr wrapped.zip my-mod
(cd my-mod && zip -qrD ../flat.zip ships)
zip -qr -fz zip64.zip my-mod
zip -qr - my-mod | cat >streamed.zip
cmake -E tar cf libarchive.zip --format=zip my-mod
cp wrapped.zip commented.zip && echo "as a code host adds" | zip -qz commented.zip
mkdir -p __MACOSX/my-mod/ships && printf '\0\5\26\7' >__MACOSX/my-mod/ships/._skiff.lua
zip -qr finder.zip my-mod __MACOSX
# Windows PowerShell writes backslashes, and marks each entry as made on DOS.
zip -qrD - my-mod | LC_ALL=C sed 's,my-mod/ships/,my-mod\\ships\\,g; s/PK\x01\x02\x1e\x03/PK\x01\x02\x14\x00/g' >powershell.zip
for made in wrapped flat zip64 streamed libarchive commented finder powershell; do
  expect 0 '"top_speed": 350' ship skiff --json --mod "$made.zip"
  [ ! -s err ] || fail "$made.zip: $(cat err)"
done
head -c 100 flat.zip >cut.zip
expect 1 "cut.zip: error: this is not a folder or a zip, or the zip is damaged" check cut.zip
expect 1 "nowhere: error: cannot open this mod" check nowhere

mkdir -p "$XDG_DATA_HOME/towline/mods"
cp flat.zip "$XDG_DATA_HOME/towline/mods"
expect 0 "Top speed" ship skiff
echo 'player.fly(world.spawn("skiff")); sim.screenshot("shot"); print(sim.hash(), math.random(1e9))' >shot.lua
expect 1 "shot.lua:1: error: unknown ship 'skiff'" run shot.lua
(unset DISPLAY && expect 0 "" run shot.lua --user-dir "$XDG_DATA_HOME/towline" --seed 1)
cp out first
(unset DISPLAY && check_screenshots)
expect 0 "$(cat first)" run shot.lua --mod my-mod --seed 1
expect 0 "" run shot.lua --mod my-mod --seed 2
! cmp -s out first || fail "the seed changed nothing"

# An XDG_DATA_HOME that is empty or relative is ignored, and a folder that cannot be made holds no mods.
mkdir -p other-home/.local
mv "$XDG_DATA_HOME" other-home/.local/share
HOME=$scratch/other-home XDG_DATA_HOME='' expect 0 "Top speed" ship skiff
HOME=$scratch/other-home XDG_DATA_HOME=relative expect 0 "Top speed" ship skiff
XDG_DATA_HOME=$scratch/first expect 0 "Top speed" ship dray

printf '%s' 'game.new({}); game.save("s"); game.load("s"); error("two\nlines")' >fails.lua
expect 1 "lines" run fails.lua --user-dir logged --mod my-mod
for line in "Towline 0" "system: " "mod loaded: my-mod" "saved logged/saves/s." "loaded logged/saves/s." 'two\x0alines'; do
  grep -qF "$line" logged/scenario.log || fail "the log lacks '$line': $(cat logged/scenario.log)"
done
expect 1 "lines" run fails.lua
expect 0 "0 errors" check
[ -z "$(find "$XDG_DATA_HOME" -type f)" ] || fail "a command wrote in the user's folder: $(find "$XDG_DATA_HOME")"

printf 'return {\n  based_on = "dray",\n  thurst = 1,\n  sprite = "cut.svg",\n}\n' >my-mod/ships/bad.lua
head -c 900 "$root/dat/gfx/ships/dray.svg" >my-mod/gfx/cut.svg
expect 1 "my-mod/gfx/cut.svg: error: this is not a PNG or a whole SVG image" check my-mod
grep -qxF "my-mod/ships/bad.lua:3: error: unknown field 'thurst' (did you mean 'thrust'?)" err || fail "$(cat err)"
expect 1 '{"file": "my-mod/ships/bad.lua", "line": 3, "severity": "error"' check my-mod --json

echo '<svg width="9" height="9"><path d="M0 0L1e9 1e9" stroke="red" stroke-dasharray="0.01"/></svg>' >my-mod/gfx/cut.svg
expect 1 "my-mod/gfx/cut.svg: error: the image cannot be drawn within the limit" check my-mod
echo '<svg width="9" height="9"><text>Ship</text></svg>' >my-mod/gfx/cut.svg
expect 1 "my-mod/gfx/cut.svg: error: the image is blank" check my-mod
