-- What the encounters that are a small set piece share. Each is laid out in metres ahead of and to the left of where
-- the player stopped, and is cleared away however it ends.
local chapters, encounters = require("chapters"), require("encounters")
local tr = require("towline.text").tr

local scenes = {}

---Stops the player, and chooses a way that is clear for `reach` metres. The autopilot will not tow there.
---@param m table
---@param reach number
---@param name Text
function scenes.begin(m, reach, name)
  local here, bearing = encounters.break_journey(reach, true)
  m.system, m.origin, m.heading = world.system, vec(here), math.deg(bearing)
  world.hard_place({ pos = scenes.at(m, reach / 2, 0), radius = reach, name = name })
end

---@param m table
---@param ahead number
---@param left number
---@return Vector
function scenes.way(m, ahead, left)
  return vec(ahead, left):rotated(m.heading)
end

---@param m table
---@param ahead number
---@param left number
---@return Vector
function scenes.at(m, ahead, left)
  return m.origin + scenes.way(m, ahead, left)
end

---Spawns a stock ship or object with some of its fields changed. It is worth nothing, so that it is nobody's prize.
---@param m table
---@param fields table
---@param pos Vector
---@param options? SpawnOptions
---@return Ship
function scenes.spawn(m, fields, pos, options)
  options = options or {}
  fields.price, options.pos, options.heading = 0, pos, options.heading or m.heading
  return world.spawn(fields, options)
end

---Says something aloud, under the name of the ship that it comes from.
---@param ship Ship
---@param words Text
function scenes.farewell(ship, words)
  player.tell(tr("{}: {}", ship.name, words))
end

---Whatever has power jumps out, and takes the loads with it.
---@param m table
local function depart(m)
  encounters.disperse(m)
  for _, load in ipairs(m.loads or { m.load }) do
    if load.alive then
      world.effect("flash", load.pos, { size = 2 * load.radius })
      world.remove(load)
    end
  end
end

---@param m table
---@param e Event
local function fail_if_needed(m, e)
  for _, ships in ipairs({ m.loads or {}, { m.load }, { m.trader } }) do
    for _, ship in ipairs(ships) do
      if ship == e.ship then
        mission.fail("There is nothing left to rescue.")
      end
    end
  end
end

---Completes an encounter, whose ships are `m.trader`, `m.mate`, and `m.load` or `m.loads`.
---@param id string
---@param who string The character who hails.
---@param fee number Credits, near home.
---@param chapter Chapter
---@return MissionFile
function scenes.mission(id, who, fee, chapter)
  chapter.offer = encounters.offer(id, who)
  chapter.setup = function() return { reward = encounters.fee(fee) } end
  chapter.on = encounters.tidy({
    finish = depart,
    destroyed = fail_if_needed,
    land = function() mission.fail("You left it behind.") end,
  })
  return chapters.mission(chapter)
end

return scenes
