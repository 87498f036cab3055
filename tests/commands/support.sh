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

# Usage: await_that COMMAND... Tries it until it succeeds.
await_that() {
  for _ in $(seq 1200); do
    if "$@"; then return; fi
    sleep 0.05
  done
  fail "it never came true that: $*"
}

# Usage: expect STATUS TEXT ARGUMENT... Runs the game, which must exit so and print TEXT. Its output stays in out and err.
expect() {
  local wanted=$1 text=$2 status=0
  shift 2
  "$towline" "$@" >out 2>err || status=$?
  [ "$status" = "$wanted" ] || fail "towline $* exited with $status, not $wanted: $(cat out err)"
  [[ $(cat out err) == *"$text"* ]] || fail "towline $* did not print '$text': $(cat out err)"
}
