#!/usr/bin/env bash
# Usage: package.sh LINUX_GAME. Unpacks the zip for Windows and tries it under Wine. scripts/windows/test runs this.
if [ -z "${TOWLINE_OWN_DISPLAY:-}" ]; then
  TOWLINE_OWN_DISPLAY=1 exec env -u WAYLAND_DISPLAY xvfb-run -a -s "-screen 0 1280x720x24" "$0" "$@"
fi
source "$(dirname "$0")/../commands/support.sh"
export LC_ALL=C.UTF-8
linux=$towline
unzip -q "$("$root/scripts/windows/pack" .)"
mv towline-*/ "Буксир 拖船"
game_folder="$scratch/Буксир 拖船"
on_windows() { wine "$game_folder/towline.com" "$@"; }
towline=on_windows

subsystem() { x86_64-w64-mingw32-objdump -p "$game_folder/$1" | grep '^Subsystem'; }
[[ $(subsystem towline.exe) == *GUI* && $(subsystem towline.com) == *CUI* ]] || fail "only the .com may have a console"
wrestool --list "$game_folder/towline.exe" | grep -q group_icon || fail "the game has no icon"
# Wine has libraries of its own that Windows lacks, such as zlib1.dll, so running is no proof that none is missing.
for library in $(x86_64-w64-mingw32-objdump -p "$game_folder"/*.{exe,dll} | awk '/DLL Name/ { print $3 }'); do
  [[ ${library^^} =~ ^(ADVAPI32|GDI32|IMM32|KERNEL32|MSVCRT|OLE32|OLEAUT32|SETUPAPI|SHELL32|USER32|VERSION|WINMM)[.]DLL$ ]] ||
    [ -e "$game_folder/$library" ] || fail "the zip lacks $library"
done
[ -s "$game_folder/notices/libsdl2.txt" ] || fail "the notices are missing"

echo "Commands, with names in several scripts"
expect 0 "0 errors, 0 warnings" check
expect 0 "" new-mod "мод"
expect 0 '"name": "Skiff"' ship skiff --json --mod ".\\мод"
echo 'return { based_on = "dray", thurst = 1 }' >"мод/ships/船.lua"
expect 1 "мод/ships/船.lua:1: error" check "мод"
rm "мод/ships/船.lua"

echo "Replays, both ways"
"$linux" run "$root/tests/scenarios/everything.lua" --record linux.replay >/dev/null
expect 0 "are as recorded" replay --verify linux.replay --threads 2
expect 0 "" run "$root/tests/scenarios/everything.lua" --record windows.replay
towline=$linux expect 0 "are as recorded" replay --verify windows.replay

echo "Saves, both ways"
echo 'game.new{ pilot = "Con" } player.travel("tern") game.save("Con") print(sim.hash())' >first.lua
echo 'game.load("Con") print(sim.hash()) player.travel("haven") game.save("Зоя") print(sim.hash())' >second.lua
echo 'game.load("Зоя") print(sim.hash())' >third.lua
first=$("$linux" run first.lua --user-dir "مجلد")
expect 0 "$first" run second.lua --user-dir "مجلد"
second=$(tail -n 1 out)
[ "$("$linux" run third.lua --user-dir "مجلد")" = "$second" ] || fail "a save from Windows loads otherwise on Linux"

echo "A window, in which a mod reloads"
TOWLINE_SCREEN_REPORT=screen.json wine "$game_folder/towline.exe" --user-dir player --mod "мод" --fly skiff >out 2>err &
game=$!
await_that screen_is flight
sed -i 's/"Skiff"/"Ялик"/' "мод/ships/skiff.lua"
await_that grep -q "reloading the mods" player/towline.log
wine taskkill /im towline.exe >/dev/null
await_exit 0
grep -q "closed properly" player/towline.log || fail "the game did not close properly: $(cat player/towline.log)"
echo "The package works under Wine"
