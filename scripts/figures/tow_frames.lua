-- The frames of the animation in the README, written to the working directory.
local player = player --[[@as ScenarioPlayer]]
local FRAME = 1 / 15 -- s

local count = 0

---@param seconds number
local function film(seconds)
  for _ = 1, math.floor(seconds / FRAME) do
    sim.wait(FRAME)
    count = count + 1
    sim.screenshot(("frame%03d"):format(count))
  end
end

player.begin_course("practice_yard")
local tug = player.ship
film(0.3)
tug:harpoon()
film(0.5)
tug:control({ thrust = 1, winch = -1 })
film(1.2)
tug:control({ thrust = 1, turn = 0.15 })
film(1.1)
tug:control({ thrust = 0.3, turn = 0.2, winch = 1 })
film(0.9)
