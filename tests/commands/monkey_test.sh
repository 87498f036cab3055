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

# The way to each screen from the title. A step is the id or label of a widget to click, or a key after an @.
port="New pilot,Begin,1"
flight="$port,Take off"
declare -A routes=(
  [title]="" [new_pilot]="New pilot" [load]="Load" [mods]="Mods" [settings]="Settings" [controls]="Settings,Controls"
  [skirmishes]="Skirmish" [ships]="Skirmish,Choose" [flight:fight]="Skirmish,Choose,Fight" [courses]="Practice yard" [flight:yard]="Practice yard,Start"
  [talk]="New pilot,Begin" [offer]="$port,Bar,Sit down" [refit]="$port,Outfitter,Medium gun,Sell what is fitted,fit"
  [flight]="$flight" [map]="$flight,@m" [log]="$flight,@i" [keys]="$flight,@F1" [console]="$flight,@F2"
  [pause]="$flight,@Escape" [commands]="$flight,@Escape,Ship commands" [rescue]="$flight,@Escape,Call a rescue tug"
  [difficulty]="$flight,@Escape,Difficulty"
)
for tab in Port Market Jobs Bar "Salvage yard" Outfitter Shipyard Escorts; do routes[port/$tab]="$port,$tab"; done
keys=({a..z} {0..5} Up Down Left Right Up Down Return Return space Tab Escape BackSpace Delete Home End Prior Next F{1..5}
  grave minus equal bracketleft bracketright comma period Shift_L apostrophe percent)

random_event() {
  local x=$((2 + RANDOM % (width - 2))) y=$((2 + RANDOM % (height - 2))) key=${keys[RANDOM % ${#keys[@]}]}
  case $((RANDOM % 20)) in
    0) width=$((200 + RANDOM % 1400)) height=$((100 + RANDOM % 800)) && steps+=(windowsize "$window" "$width" "$height") ;;
    [1-6]) steps+=(mousemove --window "$window" "$x" "$y" click --delay 1 1) ;;
    7 | 8) steps+=(mousemove --window "$window" "$x" "$y" click --delay 1 $((2 + RANDOM % 4))) ;;
    9) steps+=(keydown "$key" sleep 0.1 keyup "$key") ;;
    *) steps+=(key "$key") ;;
  esac
  steps+=(sleep 0.02)
}

follow() {
  local step route
  IFS=, read -ra route <<<"$1"
  for step in "${route[@]}"; do
    if [[ $step == @* ]]; then xdotool key "${step#@}"; else click_widget "$step"; fi
  done
}

# The game answers input in order, and reports nothing once it is quitting. So when it reports the mouse in a corner that
# no random event goes to, with no input waiting, it has answered them all and is still running.
has_answered_or_ended() {
  has_ended && return
  xdotool mousemove --window "$window" 1 1 2>/dev/null
  on_screen '.pointer == {x: 1, y: 1} and (.input_waiting | not)'
}

# Usage: pester SCREEN[/TAB][:NOTE] ROUTE ARGUMENT...
pester() {
  local width=1280 height=720 steps=()
  echo "Pestering $1"
  open_reporting_game "$towline" "${@:3}" >out 2>err
  # The window opens while the mods are still loading.
  [ "$1" = replay ] || await_that grep -qs '"ticks"' "$4/replays/latest.replay"
  follow "$2"
  await_that screen_is "${1%:*}"
  [ -z "${MONKEY_SHOTS:-}" ] || import -window "$window" "$MONKEY_SHOTS/${1//\//-}.png"
  for _ in $(seq "$events"); do random_event; done
  # The events may well choose Quit, and then there is no window for the rest.
  xdotool "${steps[@]}" 2>/dev/null || await_that has_ended
  await_that has_answered_or_ended
  has_ended || kill "$game"
  await_exit 0
  [ ! -s err ] || fail "the game complained: $(cat err)"
}

mapfile -t names < <(printf '%s\n' "${!routes[@]}" | LC_ALL=C sort)
for name in "${names[@]}"; do
  pester "$name" "${routes[$name]}" --user-dir "users/$name"
  expect 0 "are as recorded" replay --verify "users/$name/replays/latest.replay"
done
pester replay "" replay users/flight/replays/latest.replay
