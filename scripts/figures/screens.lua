-- The pictures in the docs that show screens, for `--window`. Whoever runs it opens the map when it asks.
local player = player --[[@as ScenarioPlayer]]
game.new({ pilot = "Skipper" })
sim.wait(0.5)
sim.screenshot("port")

assert(player.accept("story_01_still_warm"))
player.takeoff()
player.ship:control({ thrust = 1, turn = 0.1 })
sim.wait(1.3)
sim.screenshot("flight")

assert(player.abort("story_01_still_warm"))
for _, place in ipairs({ "fallow", "pippin", "harrow", "verge", "lych", "tithe", "haven" }) do
  assert(player.teleport(place))
end
for _, offer in ipairs(player.offers) do
  local _ = offer.jumps >= 2 and #player.missions == 0 and player.accept(offer)
end
print("ready")
sim.wait(60)
