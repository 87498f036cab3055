#!/usr/bin/env bash
# Editing a mod under a real window, other keyboard layouts, and sound. Each step waits for what it expects.
if [ -z "${TOWLINE_OWN_DISPLAY:-}" ]; then
  TOWLINE_OWN_DISPLAY=1 exec env -u WAYLAND_DISPLAY xvfb-run -a -s "-screen 0 1600x900x24 -noreset" "$0" "$@"
fi
source "$(dirname "$0")/support.sh"
source "$root/scripts/lib/window.sh"

await() { await_that grep -qF "$1" out; }

has_made_a_sound() {
  sox -t raw -r 44100 -e signed -b 16 -c 2 heard.raw -n stat 2>&1 | grep -E '^Maximum amplitude: +0\.(0[1-9]|[1-9])' >/dev/null
}

"$towline" new-mod mod >/dev/null
cat >watch.lua <<'END'
local ship, last = world.spawn("skiff", { outfits = {} }), nil
player.fly(ship)
while ship.top_speed < 900 do
  sim.wait(0.05)
  local now = ("top speed %.0f, %s"):format(ship.top_speed, ship.vel.x > 0 and "moving" or "still")
  if now ~= last then print(now) end
  last = now
end
END

# The key where W is on a US keyboard is Z on a French one, and has no Latin letter on a Russian one.
for layout in fr:Z ru:ц; do
  setxkbmap "${layout%:*}"
  TOWLINE_THRUST_LABEL=${layout#*:} timeout 180 "$(dirname "$towline")/towline_tests" --gtest_filter='*FollowTheLayout' >out ||
    fail "$(cat out)"
  await "[  PASSED  ] 1 test"
  open_game "$towline" run watch.lua --window --mod mod >out 2>&1
  await "top speed 350, still"
  xdotool key 25
  await "top speed 350, moving"
  kill "$game"
  await_exit 0
done
setxkbmap us

export SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=heard.raw
open_reporting_game "$towline" run watch.lua --window --mod mod >out 2>&1
await "top speed 350"
sed -i 's/speed = 300/speed = 400/' mod/ships/skiff.lua
await "top speed 450"
sed -i 's/thrust =/thurst =/' mod/ships/skiff.lua
await "mod/ships/skiff.lua:5: error: unknown field 'thurst'"
await_that shows_text "unknown field 'thurst'"
xdotool key w
await "top speed 450, moving"
await_that has_made_a_sound
sed -i 's/thurst =/thrust =/; s/speed = 400/speed = 1000/' mod/ships/skiff.lua
await "top speed 1050"
await_exit 0
