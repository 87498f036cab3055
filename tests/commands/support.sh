# shellcheck shell=bash
# Sourced by each test script, whose one argument is the game's executable. It moves to an empty folder.
set -euo pipefail
towline=$(readlink -f "$1")
root=$(readlink -f "$(dirname "${BASH_SOURCE[0]}")/../..")
scratch=$(mktemp -d)
export towline root XDG_DATA_HOME=$scratch/home TOWLINE_ASSERTIONS=1
trap 'jobs -p | xargs -r kill 2>/dev/null; rm -rf "$scratch"' EXIT
cd "$scratch"

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

# Usage: await_that COMMAND... Tries the command until it succeeds. The limit ends a hang, and is no measure of speed.
await_that() {
  local deadline=$((SECONDS + 180))
  until "$@"; do
    ((SECONDS < deadline)) || fail "it never came true that: $*"$'\n'"$(describe_game)"
    sleep 0.05
  done
}

describe_game() {
  [ ! -e "$scratch/screen.json" ] || on_screen_print '"The screen is \(.screen) \(.tab), with \([.widgets[].label])"'
  cat out err 2>/dev/null
}

# Usage: expect STATUS TEXT ARGUMENT... Runs the game, which must exit so and print TEXT. Its output stays in out and err.
expect() {
  local wanted=$1 text=$2 status=0
  shift 2
  "$towline" "$@" >out 2>err || status=$?
  [ "$status" = "$wanted" ] || fail "towline $* exited with $status, not $wanted: $(cat out err)"
  [[ $(cat out err) == *"$text"* ]] || fail "towline $* did not print '$text': $(cat out err)"
}

# The game in a window. `open_game`, in scripts/lib/window.sh, sets `game` and `window`.

# Usage: open_reporting_game COMMAND... The game keeps screen.json up to date with what it shows.
open_reporting_game() {
  rm -f "$scratch/screen.json"
  open_game env TOWLINE_SCREEN_REPORT="$scratch/screen.json" "$@"
}

# Usage: on_screen_print [JQ_OPTION...] FILTER. It fails if the result is false, null or nothing, or there is no report yet.
on_screen_print() { [ -e "$scratch/screen.json" ] && jq -er "$@" "$scratch/screen.json"; }
on_screen() { on_screen_print "$@" >/dev/null; }

# Usage: screen_is SCREEN[/TAB]
# shellcheck disable=SC2016 # The variables are jq's.
screen_is() { on_screen --arg wanted "$1" '$wanted == .screen or $wanted == .screen + "/" + .tab'; }

# shellcheck disable=SC2016
shows_text() { on_screen --arg words "$1" 'any(.texts[]; .text | contains($words))'; }

# Sets `x` and `y` to the middle of the widget that has this id or label.
# shellcheck disable=SC2016
find_widget() {
  local place
  place=$(on_screen_print --arg name "$1" '.units_per_point as $scale
    | [.widgets[] | select(.id == $name or .label == $name)][0].area
    | if . then "\((.x + .width / 2) * $scale | round) \((.y + .height / 2) * $scale | round)" else null end') || return
  read -r x y <<<"$place"
}

# Usage: click_widget ID_OR_LABEL. It waits for the widget to appear.
click_widget() {
  local x y
  await_that find_widget "$1"
  xdotool mousemove --window "${window:?}" "$x" "$y" click --delay 1 1
}

has_ended() { ! kill -0 "${game:?}" 2>/dev/null; }

# Usage: await_exit STATUS. The game must end, with a status that matches this pattern.
await_exit() {
  local status=0
  await_that has_ended
  wait "$game" || status=$?
  # shellcheck disable=SC2053 # It is a pattern.
  [[ $status == $1 ]] || fail "the game ended with $status: $(describe_game)"
}

# Pictures. A region is LEFT TOP WIDTH HEIGHT, in pixels.

# Usage: cut_out PNG REGION
cut_out() { pngtopnm "$1" | pamcut "${@:2}"; }

# Usage: count_colour PNG "RED GREEN BLUE" REGION
count_colour() {
  cut_out "$1" "${@:3}" | ppmhist -noheader | awk -v rgb="$2" '$1 " " $2 " " $3 == rgb { n = $5 } END { print n + 0 }'
}

# Usage: count_changed PNG PNG REGION. Prints how many pixels differ plainly.
count_changed() {
  pamarith -difference <(cut_out "$1" "${@:3}") <(cut_out "$2" "${@:3}") | ppmhist -noheader |
    awk '$1 + $2 + $3 > 60 { n += $5 } END { print n + 0 }'
}

# Usage: check_screenshots ARGUMENT... A wreck that is put to the right of the player's ship must be drawn there, and
# must not change the picture on the left. The arguments go to `towline run`.
# shellcheck disable=SC2120 # There need be none.
check_screenshots() {
  cat >wreck.lua <<'END'
player.fly(world.spawn("dray"))
sim.screenshot("alone")
world.spawn("hulk", { pos = { 300, 0 } })
sim.screenshot("wreck")
END
  expect 0 "" run wreck.lua "$@"
  local right left
  right=$(count_changed alone.png wreck.png 800 260 400 200)
  left=$(count_changed alone.png wreck.png 80 260 400 200)
  ((right > 1000 && left < 100)) || fail "a wreck on the right changed $right pixels there, and $left on the left"
}
