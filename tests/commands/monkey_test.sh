#!/usr/bin/env bash
# Opens each screen in turn, and sends it random keys, clicks and resizes. The game must neither crash nor hang, and what it
# recorded must play back the same. MONKEY_SEED and MONKEY_EVENTS make a longer or another run.
if [ -z "${TOWLINE_OWN_DISPLAY:-}" ]; then
  TOWLINE_OWN_DISPLAY=1 exec env -u WAYLAND_DISPLAY xvfb-run -a -s "-screen 0 1600x900x24" "$0" "$@"
fi
source "$(dirname "$0")/support.sh"
source "$root/scripts/lib/window.sh"
RANDOM=${MONKEY_SEED:-1}
events=${MONKEY_EVENTS:-40}

# The keys that lead to each screen from the title of a new user, which has no Continue.
port="Return Return Down Return"
declare -A screens=(
  [title]="" [new_pilot]="Return" [load]="Down Return" [yard]="Down Down Return"
  [skirmishes]="Down Down Down Return" [ships]="Down Down Down Return Return" [fight]="Down Down Down Return Return Return"
  [mods]="Up Up Up Return" [settings]="Up Up Return" [controls]="Up Up Return Up Return"
  [talk]="Return Return" [port]="$port" [market]="$port e" [jobs]="$port e e" [bar]="$port e e e"
  [salvage]="$port e e e e" [outfitter]="$port q q q" [shipyard]="$port q q" [escorts]="$port q"
  [flight]="$port l" [map]="$port l m" [log]="$port l i" [pause]="$port l Escape" [keys]="$port l F1" [console]="$port l F2"
)
keys=({a..z} {0..5} Up Down Left Right Up Down Return Return space Tab Escape BackSpace Delete Home End Prior Next F{1..5}
  grave minus equal bracketleft bracketright comma period Shift_L apostrophe percent)

random_event() {
  local x=$((RANDOM % width)) y=$((RANDOM % height)) key=${keys[RANDOM % ${#keys[@]}]}
  case $((RANDOM % 20)) in
    0) width=$((200 + RANDOM % 1400)) height=$((100 + RANDOM % 800)) && steps+=(windowsize "$window" "$width" "$height") ;;
    [1-6]) steps+=(mousemove --window "$window" "$x" "$y" click --delay 1 1) ;;
    7 | 8) steps+=(mousemove --window "$window" "$x" "$y" click --delay 1 $((2 + RANDOM % 4))) ;;
    9) steps+=(keydown "$key" sleep 0.1 keyup "$key") ;;
    *) steps+=(key "$key") ;;
  esac
  steps+=(sleep 0.02)
}

has_ended() { ! kill -0 "$game" 2>/dev/null; }

# Usage: pester NAME OPENING_KEYS ARGUMENT...
pester() {
  local status=0 width=1280 height=720 steps=()
  open_game "$towline" "${@:3}" >out 2>err
  # The window opens while the mods are still loading.
  [ "$1" = replay ] || await_that grep -qs '"ticks"' "$1/replays/latest.replay"
  # shellcheck disable=SC2086 # They are several.
  [ -z "$2" ] || xdotool key --delay 150 $2
  sleep 0.5
  [ -z "${MONKEY_SHOTS:-}" ] || import -window "$window" "$MONKEY_SHOTS/$1.png"
  for _ in $(seq "$events"); do random_event; done
  # It may well have chosen Quit, and then there is no window.
  xdotool "${steps[@]}" 2>/dev/null || true
  kill "$game" 2>/dev/null || true
  await_that has_ended
  wait "$game" || status=$?
  # One that had chosen Quit, and shut SDL down, no longer catches that signal. folders_test.sh checks that a running one does.
  [ "$status" != 143 ] || status=0
  if [ "$status" != 0 ] || [ -s err ]; then fail "on $1, the game ended with $status: $(cat err)"; fi
}

for name in $(printf '%s\n' "${!screens[@]}" | sort); do
  pester "$name" "${screens[$name]}" --user-dir "$name"
  expect 0 "are as recorded" replay --verify "$name/replays/latest.replay"
done
pester replay "" replay flight/replays/latest.replay
