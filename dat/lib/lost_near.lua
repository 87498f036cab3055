-- What the lost ships of the Hearth, the Foundries and the Long Market share. Each puzzle is drawn in metres east and
-- north of `m.pos`, and what it is built of is kept in `m.scenery`.
local chapters = require("chapters")
local lost_ships = require("lost_ships")

local near = {}

near.CAPSTAN, near.BOLLARD = 30000, 50000 -- kN of pull

local LONGEST_WALL, OVERLAP = 640, 20 -- m
local KNOCK_TIME = 3 -- s in which a scrape counts only once

---@class NearShip: LostShip
---@field to? string The port that she is towed to.

---@param m table
---@param x number
---@param y number
---@return Vector
function near.at(m, x, y)
  return m.pos + vec(x, y)
end

---@param m table
---@param object string|table
---@param place Point
---@param heading? number
---@return Ship
function near.spawn(m, object, place, heading)
  return world.spawn(object, { system = m.system, pos = m.pos + place, heading = heading })
end

---Spawns something that is cleared away once she is in port.
---@param m table
---@param object string|table
---@param place Point
---@param heading? number
---@return Ship
function near.build(m, object, place, heading)
  m.scenery = m.scenery or {}
  m.scenery[#m.scenery + 1] = near.spawn(m, object, place, heading)
  return m.scenery[#m.scenery]
end

---Builds a wall through the corners, from lengths of a long object.
---@param m table
---@param object string
---@param corners Point[]
function near.wall(m, object, corners)
  for side = 2, #corners do
    local from = vec(corners[side - 1])
    local way = vec(corners[side]) - from
    local count = math.ceil(way:length() / LONGEST_WALL)
    for piece = 1, count do
      local length = { based_on = object, radius = way:length() / count / 2 + OVERLAP }
      near.build(m, length, from + way * ((piece - 0.5) / count), way:angle())
    end
  end
end

---@param m table
---@param radius number
---@param drag number
function near.dust(m, radius, drag)
  world.current({ system = m.system, pos = m.pos, radius = radius, drag = drag })
end

---Keeps the autopilot from towing here, and has the search end at the edge.
---@param m table
---@param name Text
---@param radius number
function near.hard_place(m, name, radius)
  m.room = radius - 450
  world.hard_place({ system = m.system, pos = m.pos, radius = radius, name = name })
end

---Counts a knock against the pay. Returns how many there have been.
---@param m table
---@param line Text What the receipt calls them.
---@param cost integer
---@return integer
function near.knock(m, line, cost)
  if world.time > (m.knocked_at or -KNOCK_TIME) + KNOCK_TIME then
    m.knocks, m.knocked_at = (m.knocks or 0) + 1, world.time
    mission.adjust(line, -cost * m.knocks)
    world.effect("sparks", m.wreck, { size = 70 })
  end
  return m.knocks
end

---An impact is reported after it has slowed her, so `m.vel` keeps her velocity from just before.
---@param tick fun(m: table)
---@return fun(m: table)
local function watched(tick)
  return function(m)
    if not m.wreck.alive then
      mission.fail(tr("She has broken up."))
    elseif world.system == m.system and not player.port then
      m.vel = m.wreck.vel
      tick(m)
    end
  end
end

---Every stage of `ship` must have a `tick`. The tow to port is added after them.
---@param ship NearShip
---@return MissionFile
function near.mission(ship)
  local stages, to = ship.stages, ship.to
  ship.to = nil
  for _, stage in ipairs(stages) do
    stage.system, stage.traffic, stage.tick = ship.system, false, watched(assert(stage.tick))
  end
  stages[#stages + 1] = {
    id = "home", tow = "m.loads", to = to, start = function(m) m.loads = { m.wreck, m.other_half } end,
  }
  ship.on = { finish = function(m) chapters.remove_ships(m.scenery or {}) end }
  return lost_ships.mission(ship)
end

return near
