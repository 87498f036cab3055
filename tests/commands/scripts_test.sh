#!/usr/bin/env bash
# The project's own scripts catch what they should, and ask for no more than they need.
source "$(dirname "$0")/support.sh"

mkdir -p tree/src/sim
cp "$root/src/layers.txt" tree/src
echo '#include "core/vec2.hpp"' >tree/src/sim/x.cpp
"$root/scripts/check-layers" tree || fail "an inherited folder was refused"
for header in '"view/scene.hpp"' '<SDL.h>' '<lua.hpp>' '<chrono>' '"../ui/menu.hpp"'; do
  echo "#include $header" >tree/src/sim/x.cpp
  ! "$root/scripts/check-layers" tree 2>err || fail "sim was allowed to include $header"
  grep -q "src/sim/x.cpp:1: error" err || fail "$(cat err)"
done

# Subfolders are held to their order, and to the table.
rm tree/src/sim/x.cpp
mkdir -p tree/src/sim/{towing,elsewhere}
echo '#include "sim/state/world.hpp"' >tree/src/sim/towing/x.cpp
"$root/scripts/check-layers" tree || fail "a lower subfolder was refused"
for header in sim/missions/goals.hpp sim/tick.hpp; do
  echo "#include \"$header\"" >tree/src/sim/towing/x.cpp
  ! "$root/scripts/check-layers" tree 2>err || fail "towing was allowed to include $header"
  grep -q "src/sim/towing/x.cpp:1: error: .* above it" err || fail "$(cat err)"
done
for i in x $(seq 40); do echo >"tree/src/sim/towing/$i.cpp"; done
echo >tree/src/sim/elsewhere/x.cpp
! "$root/scripts/check-layers" tree 2>err || fail "an unlisted folder and a crowded one were allowed"
grep -q "src/sim/elsewhere is not in src/layers.txt" err || fail "$(cat err)"
grep -q "src/sim/towing has more than 40 files" err || fail "$(cat err)"

# The installer, with stand-ins for the system's commands and nothing else on the path.
mkdir bin
stand_in() { printf '#!/bin/sh\n%s\n' "$2" >"bin/$1" && chmod +x "bin/$1"; }
install() { (source "$root/scripts/lib/packages.sh" && PATH=$scratch/bin && need_packages "$@") >out 2>&1; }

! install one two || fail "with no apt and no compiler, the build must stop"
grep -qx "  two" out || fail "with no apt, the packages must be listed"

stand_in id 'echo 0'
for manager in "pacman -S --needed" "dnf install"; do
  stand_in "${manager%% *}" "echo ${manager%% *} \"\$*\""
  ! install one || fail "nothing was really installed, so the build must stop"
  grep -q "^$manager .* cmake " out || fail "$manager was not run: $(cat out)"
done

stand_in dpkg-query 'case "$*" in *present) echo installed ;; *) echo not-installed ;; esac'
stand_in apt-get 'echo "apt-get $*"'
stand_in env 'shift; "$@"'
stand_in sudo 'echo "sudo"; "$@"'
stand_in id 'echo 1000'
install present
[ ! -s out ] || fail "nothing is missing, yet: $(cat out)"
install present absent
grep -qx "Installing missing packages: absent" out || fail "$(cat out)"
grep -qx "sudo" out || fail "a user needs sudo"
stand_in id 'echo 0'
install absent
grep -q "^apt-get install.* absent$" out || fail "$(cat out)"
! grep -qx "sudo" out || fail "root needs no sudo"

# A system with no B612 gets another face under its name.
mkdir few
touch few/DejaVuSans.ttf
stand_in find "exec $(command -v find) -L $scratch/few \"\$3\" \"\$4\" -print"
for tool in bash ln mkdir readlink; do ln -s "$(command -v $tool)" bin; done
[ "$(PATH=$scratch/bin bash "$root/scripts/lib/link-font" B612-Bold.otf fonts 2>err)" = "$scratch/few/DejaVuSans.ttf" ] ||
  fail "no font stood in for B612: $(cat err)"
grep -q "DejaVuSans stands in for it" err || fail "the change of font was not mentioned"
