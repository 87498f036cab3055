#!/usr/bin/env bash
# A crash, two copies at once, and folders that are full, read-only or missing. Each gets a clear message and loses nothing.
if [ -z "${TOWLINE_OWN_DISPLAY:-}" ]; then
  TOWLINE_OWN_DISPLAY=1 exec env -u WAYLAND_DISPLAY xvfb-run -a -s "-screen 0 1600x900x24" "$0" "$@"
fi
source "$(dirname "$0")/support.sh"
source "$root/scripts/lib/window.sh"

has() { grep -qs -- "$1" "${@:2}"; }
saves() { (cd user/saves && cksum ./*); }
quit() { kill "$game" && await_exit "${1:-0}"; }

echo 'game.new({ pilot = "Ada" }); game.save("Ada")' >first.lua
expect 0 "" run first.lua --user-dir user
before=$(saves)

open_game "$towline" --user-dir user 2>first
await_that has '"ticks"' user/replays/latest.replay
expect 1 "another copy of Towline is using this folder" --user-dir user
has "mod loaded: base" user/towline.log || fail "the second copy replaced the first one's log"
kill -KILL "$game"
wait "$game" 2>/dev/null || true

open_game "$towline" --user-dir user 2>second
await_that has "did not close properly last time. Its recording is user/replays/crash-1.replay" second
has "mod loaded: base" user/replays/crash-1.log || fail "the log of the crash was not kept"
expect 0 "are as recorded" replay --verify user/replays/crash-1.replay
# The first thing offered is the last save, and loading it begins a recording.
xdotool key Return
await_that has '"pilot": "Ada"' user/replays/latest.replay
quit
has "loaded user/saves/Ada" user/towline.log || fail "the load was not logged: $(cat user/towline.log)"
lost=$(comm -23 <(sort <<<"$before") <(saves | sort))
[ -z "$lost" ] || fail "a save was lost: $lost"
before=$(saves)

open_game "$towline" --user-dir user 2>third
quit
[ ! -s third ] || fail "after a proper close: $(cat third)"

# Usage: plays_without_saving CAUSE COMMAND... Its output goes through a pipe, which no limit on files stops.
plays_without_saving() {
  open_game "${@:2}" --user-dir user 2> >(cat >log)
  await_that has "nothing can be saved in user ($1)" log
  xdotool key Return
  sleep 1
  # The status is 1 if the key has loaded the pilot by now, because the save on quitting then fails.
  quit "[01]"
  [ "$(saves)" = "$before" ] || fail "the saves changed"
}

# Given a place for temporary files, the thread sanitizer writes one before the game starts, and dies of the limit.
plays_without_saving "cannot write the file: File too large" env TMPDIR="$scratch/nowhere" prlimit --fsize=0 "$towline"

chmod -R a-w user
# Permissions mean nothing to root, unless it gives up that right.
bound=()
[ "$(id -u)" != 0 ] || bound=(setpriv --bounding-set -dac_override)
plays_without_saving "Permission denied" "${bound[@]}" "$towline"
chmod -R u+w user

# The user's own folder cannot be made, because a file is in the way.
touch blocked
XDG_DATA_HOME=$scratch/blocked open_game "$towline" 2>fourth
await_that has "nothing can be saved in your folder (.*blocked" fourth
quit

mkdir bin
cp "$towline" bin
towline=bin/towline expect 1 "share/towline/dat: error: the game's data folder is missing" --user-dir user
[ "$(saves)" = "$before" ] || fail "the saves changed"
