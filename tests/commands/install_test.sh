#!/usr/bin/env bash
# What the build installs works wherever it is moved to, and writes nothing there.
source "$(dirname "$0")/support.sh"
build=$(dirname "$towline")

if [ -e "$build/cmake_install.cmake" ]; then
  cmake --install "$build" --prefix first >/dev/null
else
  meson install -C "$build" --no-rebuild --quiet --destdir "$scratch/staged"
  mv "$(dirname "$(find staged -type d -name bin)")" first
fi
mv first "moved é"
for file in applications/towline.desktop icons/hicolor/scalable/apps/towline.svg man/man6/towline.6 doc/towline/docs/mods.md; do
  [ -s "moved é/share/$file" ] || fail "$file was not installed"
done
[ -z "$(find "moved é" -type l)" ] || fail "something was installed as a link"
listing() { find "moved é" -printf '%p %s %T@\n' | sort; }
before=$(listing)

ln -s "moved é/bin/towline" link
towline=./link
expect 0 "0 errors, 0 warnings" check
expect 0 "" new-mod my-mod
echo 'player.fly(world.spawn("skiff")); sim.screenshot("shot")' >shot.lua
expect 0 "" run shot.lua --mod my-mod
check_screenshots
[ "$(listing)" = "$before" ] || fail "the game wrote where it is installed"

for command in $("$towline" --help | sed -n '/^Subcommands/,$ s/^  \([a-z-]*\) .*/\1/p'); do
  sed 's/\\-/-/g' "moved é/share/man/man6/towline.6" | grep -qE "^\.BI? $command( |$)" || fail "the man page lacks '$command'"
done
