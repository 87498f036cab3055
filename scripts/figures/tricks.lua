-- The pictures of tricks in docs/towing.md, written to the working directory.
local player = player --[[@as ScenarioPlayer]]

---@param id string
---@return Ship tug
---@return Ship load
local function begin(id)
  player.begin_course(id)
  return assert(player.ship), assert(player.course).load
end

---Flies the tug through `points`, paying out line as it goes.
---@param tug Ship
---@param points Point[]
local function fly_through(tug, points)
  for _, point in ipairs(points) do
    tug:move_to(point)
    local give_up = sim.time + 10
    while tug:distance(point) > 40 and sim.time < give_up do
      sim.wait(0.1)
    end
  end
end

local tug, load = begin("yard_bollard")
tug:harpoon(load)
sim.wait(1)
fly_through(tug, { { 135, 40 }, { 60, 150 }, { -60, 170 } })
sim.screenshot("bollard")

tug, load = begin("yard_tumbler")
tug:harpoon(load)
sim.wait(1.8)
tug:control({ thrust = 0.5 })
sim.wait(0.6)
sim.screenshot("tumbler")

tug, load = begin("yard_gap")
tug:place({ pos = { 780, 0 } })
load:place({ pos = { 560, 8 }, heading = -3 })
tug:harpoon(load)
sim.wait(0.6)
tug:control({ thrust = 0.15 })
while load.pos.x < 735 do
  sim.tick()
end
sim.screenshot("gap")

tug, load = begin("yard_bollard")
local post = { 3000, 0 }
world.spawn({ based_on = "yard_bollard", name = "Post", radius = 14, friction = 0.3 }, { pos = post })
world.current({ pos = { 2850, 0 }, radius = 140, vel = { -60, 0 }, drag = 0.5 })
tug:place({ pos = { 3090, 14 }, heading = 0 })
load:place({ pos = { 2840, 14 } })
local via = {}
for corner = 0, 9 do
  local angle = math.rad(45 + 90 * corner)
  via[#via + 1] = { post[1] + 30 * math.cos(angle), 30 * math.sin(angle) }
end
world.tether(tug, load, { via = via, length = 426 })
tug:control({ thrust = 0.1 })
sim.wait(3)
sim.screenshot("turns")

tug, load = begin("yard_cut")
local bow = load:cut("fore")[2]
tug:harpoon(bow)
sim.wait(0.6)
tug:control({ thrust = -0.3, strafe = -0.6 })
sim.wait(1.8)
sim.screenshot("cut")
