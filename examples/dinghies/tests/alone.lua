-- Nothing of the Reach is left, and a game begins on the lake.
game.new()
assert(player.port == "near_jetty" and player.ship.hull == "dinghy")
for _, kind in ipairs({ "ships", "systems", "missions", "factions" }) do
  assert(#world.ids(kind) == 1, kind)
end
assert(game.save("lake") and game.load("lake") and player.takeoff())
sim.wait(30)
