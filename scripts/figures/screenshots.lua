-- The pictures in the docs, written to the working directory.
local player = player --[[@as ScenarioPlayer]]
player.begin_course("practice_yard")
local tug = assert(player.ship)
tug:harpoon()
sim.wait(0.5)
tug:control({ thrust = 1, winch = -1 })
sim.wait(1.2)
tug:control({ thrust = 1, turn = 0.15 })
sim.wait(1.1)
sim.screenshot("towing")

tug:control({ thrust = -1, strafe = -0.6, winch = -1 })
sim.wait(1.4)
sim.screenshot("slack")

player.begin_skirmish("line_of_battle", "harrier")
local gunship = assert(player.ship)
for _ = 1, 28 do
  local enemy = gunship:nearest({ attitude = "hostile", disabled = false })
  if enemy then
    gunship:set_target(enemy)
    gunship:attack(enemy)
  end
  sim.wait(0.25)
end
sim.screenshot("combat")
