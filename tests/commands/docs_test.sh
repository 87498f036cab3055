#!/usr/bin/env bash
# The field tables in the docs match the schemas, and the docs' examples work.
source "$(dirname "$0")/support.sh"

TOWLINE=$towline "$root/scripts/update-reference" --check

# An example is a Lua block whose first line is a comment that gives its path in a mod.
awk '
  /^```/ { file = ""; first = ($0 == "```lua"); next }
  first && /^-- [a-z_\/]+\.lua$/ { file = "examples/" $2; system("mkdir -p $(dirname " file ")") }
  { first = 0 }
  file { print > file }
' "$root"/README.md "$root"/docs/*.md
expect 0 "0 errors, 0 warnings" check examples
for scenario in examples/tests/*.lua; do expect 0 "" run "$scenario" --mod examples; done
expect 0 " 0 not wholly driven, 0 failed" test examples

# The lost ship is tested by itself, since two of its stages wait for an ending of the Dark.
mkdir -p lost/missions
sed -n '/^-- A lost ship, in/,/^})/p' "$root/docs/stories.md" >lost/missions/lost_afterthought.lua
expect 0 "8, 9 (no choice that was tried leads there)" test lost
