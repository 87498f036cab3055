-- The frames of the animation in the README, written to the working directory: a cut, a wrap and a berth.
local player = player --[[@as ScenarioPlayer]]
local FRAME = 1 / 12 -- s

local count = 0

---@param seconds number
---@param is_over? fun(): boolean
local function film(seconds, is_over)
  for _ = 1, math.floor(seconds / FRAME) do
    sim.wait(FRAME)
    if is_over and is_over() then
      return
    end
    count = count + 1
    sim.screenshot(("frame%03d"):format(count))
  end
end

game.new({ pilot = "Skipper" })
player.pay(50000)
assert(player.fit(1, "welding_beam"))
assert(player.takeoff())
local tug = assert(player.ship)
local berth = assert(world.port("haven")).berths[1]
local inward = vec(1, 0):rotated(berth.heading)

local site = vec(-2200, 1500)
local tanker = world.spawn("yard_tanker", { pos = site })
tug:place({ pos = site + vec(128, -78), vel = { 0, 0 }, heading = 149 })
tug:set_target(tanker)
sim.wait(4)
tug:control({ fire = true })
film(4, function()
  return #tug:nearby({ kind = "wreck", range = 400 }) > 1
end)
tug:control({})
local pieces = tug:nearby({ kind = "wreck", range = 400 })
local bow = pieces[1].mass < pieces[2].mass and pieces[1] or pieces[2]
bow:place({ vel = { 22, 4 } })
film(1.2)

local corner = site + vec(0, 900)
world.spawn({ based_on = "yard_bollard", radius = 26 }, { pos = corner })
bow:place({ pos = corner + vec(-190, -45), vel = { 0, 0 } })
tug:place({ pos = corner + vec(60, -45), vel = { 0, 0 }, heading = 75 })
tug:set_target(bow)
assert(tug:harpoon(bow))
sim.wait(0.7)
tug:control({ thrust = 0.55, turn = 0.22 })
film(2.4)

tug:let_go()
tug:control({})
bow:place({ pos = berth.pos - inward * 260, vel = inward * 36 })
tug:place({ pos = berth.pos - inward * 130, vel = inward * 36, heading = berth.heading })
tug:set_assist("drift")
world.tether(tug, bow)
sim.wait(5)
film(5, function()
  return player.port ~= nil
end)
