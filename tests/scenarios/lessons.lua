-- Each later trick is explained when it is first needed, and only once.
local lessons = require("lessons")

local ARENA = vec(0, 60000)

local function begin()
  game.new({ tutorial = true })
  assert(player.talk and player.answer(2) and player.mission("tutorial") ~= "active")
  local _ = player.talk and player.answer()
  assert(not player.port or player.takeoff())
  player.ship:place({ pos = ARENA, vel = { 0, 0 }, heading = 0 })
  sim.wait(1)
  assert(not campaign.lesson, campaign.lesson)
  return player.ship
end

local function tow(ship, pos, vel)
  ship:place({ pos = pos, vel = vel })
  local load = world.spawn("lifeboat", { pos = pos - vec(vel):unit() * 100 - { 0, 30 }, vel = vel })
  return world.tether(ship, load, { strength = 20000 })
end

local BERTH = world.port("haven").berths[1]

local SCENES = {
  fighting = function() world.spawn("tick", { pos = ARENA + { 900, 0 }, faction = "wreckers" }) end,
  go_to = function()
    assert(player.begin_mission("story_01_still_warm"))
  end,
  braking = function(ship)
    local way = vec(1, 0):rotated(BERTH.heading)
    tow(ship, BERTH.pos - way * 1200, way * 140)
  end,
  snatch = function(ship)
    ship:place({ pos = BERTH.pos + { 0, -3000 } })
    world.tether(ship, world.spawn("hulk", { pos = ship.pos + { -100, 0 } }), { strength = 25000 })
    ship:control({ thrust = 1 })
  end,
  open_water = function(ship) tow(ship, ARENA, { 0, 0 }) end,
  cutting = function(ship)
    local wreck = world.spawn("wreck_liner", { pos = ARENA + { 700, 0 } })
    assert(ship:set_target(wreck) and wreck:reveal())
  end,
  matching = function(ship) ship:set_target(world.spawn("lifeboat", { pos = ARENA + { 400, 0 }, vel = { 0, 60 } })) end,
  gear = function() assert(player.give_outfit("cutting_torch")) end,
  second_line = function(ship)
    assert(player.give_outfit("second_line"))
    tow(ship, BERTH.pos + { 0, -3000 }, { 0, 0 })
  end,
}

for _, lesson in ipairs(lessons) do
  SCENES[lesson.id](begin())
  sim.wait(1.1)
  assert(campaign.lesson == lesson.id, ("wanted %s, and got %s"):format(lesson.id, campaign.lesson))
  assert(#player.panel("lesson")[1] > 40)
  player.ship:control({})
  sim.wait(15)
  assert(campaign.lesson ~= lesson.id, lesson.id .. " came again")
end

print("lessons: ok")
