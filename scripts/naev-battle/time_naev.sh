#!/usr/bin/env bash
# Plays battle.lua in Naev with this many ships, for `compare`, which gives it a display and reads its one line.
set -euo pipefail
export LC_ALL=C
here=$(dirname "$(readlink -f "$0")")
ships=$1
# These are game seconds, and match those of `towline bench`.
WARM_UP=2
END=12
# The whole run may take this many real seconds.
PATIENCE=900

work=$(mktemp -d)
naev=

# Naev would answer a polite signal only between frames, and has nothing to save.
stop_naev() {
  [ -z "$naev" ] || { kill -KILL "$naev" && wait "$naev"; } 2>/dev/null || true
  naev=
}
trap 'stop_naev; rm -rf "$work"' EXIT

fail() {
  echo "Naev could not be timed: $1. Its log ends:" >&2
  tail -n 20 "$work/log" >&2
  exit 1
}

# Mirrors the installed data, with the battle in place of the event that greets a new pilot.
lay_out_data() {
  local installed
  installed=$(dpkg -L naev-data | grep '/dat$' | sed -n 1p)
  cp -rs "$installed" "$work/dat"
  rm "$work/dat/events/start.lua"
  sed "s/^local SHIPS = .*/local SHIPS = $ships/" "$here/battle.lua" >"$work/dat/events/start.lua"
}

# Naming the version keeps the dialog about a new release from taking the first keys.
write_settings() {
  mkdir -p "$work/config/naev"
  printf '%s\n' 'lastversion="0.8.2+dev"' maxfps=0 vsync=false nosound=true redirect_file=false conf_nosave=true \
    >"$work/config/naev/conf.lua"
}

# Every folder that it writes to is temporary, so a player's own Naev is left alone.
start_naev() {
  local program
  program=$(dpkg -L naev | grep 'games/naev$' | sed -n 1p)
  c++ -std=c++20 -O2 -shared -fPIC "$here/frame_clock.cpp" -o "$work/frame_clock.so"
  touch "$work/log" "$work/frames"
  env -C "$work" HOME="$work" XDG_{DATA_HOME,CACHE_HOME,RUNTIME_DIR}="$work" XDG_CONFIG_HOME="$work/config" \
    SDL_AUDIODRIVER=dummy ALSOFT_DRIVERS=null FRAME_LOG="$work/frames" LD_PRELOAD="$work/frame_clock.so" \
    stdbuf -oL "$program" -W 1280 -H 720 "$work/dat" >"$work/log" 2>&1 &
  naev=$!
}

# Usage: await WHAT COMMAND... Tries the command until it succeeds.
await() {
  until "${@:2}"; do
    kill -0 "$naev" 2>/dev/null || fail "it exited before $1"
    ((SECONDS < PATIENCE)) || fail "it never reached $1"
    sleep 0.2
  done
}

has_logged() { grep -q "$1" "$work/log"; }

frames() { wc -l <"$work/frames"; }

has_drawn() { (($(frames) >= $1)); }

# Counting frames, and not seconds, gives a screen time to open on a busy machine too.
let_screen_open() { await "its next screen" has_drawn $(($(frames) + 30)); }

# The keys choose a new game, name the pilot, confirm twice and skip the introduction.
start_pilot() {
  local key
  await "its menu" has_logged "Reached main menu"
  xdotool mousemove 640 420
  for key in Return b Return Return Escape; do
    let_screen_open
    xdotool key "$key"
  done
}

# Prints a line for each game second: its number, the real time in ms, the ships alive, and those that were hit.
roll_calls() { grep -oP 'BATTLE \K\d+ \d+ \d+ \d+' "$work/log" | sed -n "$((WARM_UP + 1)),$((END + 1))p"; }

# Prints the processor time of each tick after the warm-up, shortest first.
tick_times() {
  local times
  mapfile -t times < <(roll_calls | cut -d ' ' -f 2)
  awk -v from="${times[0]}" -v to="${times[-1]}" '$1 > from && $1 <= to { print $2 }' "$work/frames" | sort -g
}

# A battle that lost ships, or in which nobody fought, would not be the one that Towline is timed on.
report() {
  local hits
  roll_calls | awk -v ships="$ships" '$3 != ships { exit 1 }' || fail "some ships left the battle"
  hits=$(roll_calls | awk 'NR > 1 { sum += $4 } END { print sum / (NR - 1) }')
  [ "$hits" != 0 ] || fail "no ship was hit"
  tick_times | awk -v hits="$hits" '
    { time[NR] = $1; sum += $1 }
    END { if (sum <= 0) exit 1; print sum / NR, time[int(NR * 0.99) + 1], hits }' || fail "no tick was timed"
}

lay_out_data
write_settings
start_naev
start_pilot
await "the end of the battle" has_logged "BATTLE $END "
stop_naev
report
