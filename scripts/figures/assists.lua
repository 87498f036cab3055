-- Prints time, then the speed of one ship in each assist: ahead for 4 s, sideways for 4 s, then hands off.
local probe = { name = "Probe", mass = 40, thrust = 6000, strafe_thrust = 6000, speed = 300, turn = 90 }

---@type Ship[]
local ships = {}
for i, assist in ipairs({ "stabilized", "drift", "match", "off" }) do
  ships[i] = world.spawn(probe, { pos = { i * 1e5, 0 }, assist = assist })
end

for _, controls in ipairs({ { thrust = 1 }, { strafe = 1 }, {} }) do
  for _ = 1, 80 do
    local row = { sim.time }
    for _, ship in ipairs(ships) do
      ship:control(controls)
      row[#row + 1] = math.sqrt(ship.vel.x ^ 2 + ship.vel.y ^ 2)
    end
    print(table.unpack(row))
    sim.wait(0.05)
  end
end
