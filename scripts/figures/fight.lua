-- A fight of 50 ships that cannot die, with the camera in the middle of it, for `--window --time-frames`.
local player = player --[[@as ScenarioPlayer]]
local gun = { name = "Laser", kind = "gun", damage = 6, delay = 0.5, speed = 550, range = 550 }
local fighter = { based_on = "shrike", mass = 290, thrust = 46400, speed = 290, turn = 160, armour = 1e9 }

player.begin_free_flight()
for _, other in ipairs(player.ship:nearby({ range = 1e5, most = 100 })) do
  world.remove(other)
end
local stock = player.ship
player.fly(world.spawn({ based_on = "dray", armour = 1e9 }, { assist = "match" }))
world.remove(stock)
for i = 1, 50 do
  local radius, angle = 100 * math.sqrt(i), i * 2.399963
  world.spawn(fighter, {
    pos = { radius * math.cos(angle), radius * math.sin(angle) },
    faction = i % 2 == 0 and "guild" or "wreckers",
    ai = "fighter",
    outfits = { gun, gun, gun, gun },
  })
end
sim.wait(12)
