-- Prints the tick's length in ms, the top speed that the game reaches, and the one that rescaling the velocity does.
local ACCEL, VMAX, K, SECONDS = 150, 300, 3, 20

local ship = world.spawn({ name = "Probe", mass = 1, thrust = ACCEL, speed = VMAX, turn = 0, stabilization = K })
ship:control({ thrust = 1 })
sim.wait(SECONDS)

local rescaled = 0.0
for _ = 1, math.floor(SECONDS / sim.dt) do
  rescaled = rescaled + ACCEL * sim.dt
  if rescaled > VMAX then
    rescaled = VMAX + (rescaled - VMAX) * (1 - K * sim.dt)
  end
end

print(sim.dt * 1000, ship.vel.x, rescaled)
