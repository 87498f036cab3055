-- What the lost ships of the Graves, the Lamps and the Snarl share. Each puzzle is drawn in a frame of its own, whose
-- origin is where she lies and whose +x, at the heading `m.facing`, is the way out.
local chapters = require("chapters")
local loads = require("loads")

local far = {}

---@param m table
---@param x number
---@param y number
---@return Vector
function far.at(m, x, y)
  return m.pos + vec(x, y):rotated(m.facing)
end

---The opposite of `far.at`.
---@param m table
---@param pos Vector
---@return Vector
function far.within(m, pos)
  return (pos - m.pos):rotated(-m.facing)
end

---Spawns a thing in the puzzle's frame. It is listed in `m`, so that a failure clears it away.
---@param m table
---@param object string|table
---@param x number
---@param y number
---@param heading? number
---@return Ship
function far.put(m, object, x, y, heading)
  local thing = world.spawn(object, { system = m.system, pos = far.at(m, x, y), heading = m.facing + (heading or 0) })
  m.things = m.things or {}
  m.things[#m.things + 1] = thing
  return thing
end

---Makes a hard place about `centre`, with dust in it.
---@param m table
---@param name string
---@param centre Vector
---@param radius number
---@param drag number
function far.ground(m, name, centre, radius, drag)
  world.hard_place({ system = m.system, pos = centre, radius = radius, name = name })
  world.current({ system = m.system, pos = centre, radius = radius, drag = drag })
end

---Where a line has bitten its load, in metres ahead of and to the left of the load's middle.
---@param line Tether
---@param load Ship
---@return Vector
function far.bite(line, load)
  local path = line.path
  return (path[#path] - load.pos):rotated(-load.heading)
end

---Says something once in a mission.
---@param m table
---@param words string
function far.hint(m, words)
  if chapters.first(m, words) then
    player.tell(words, true)
  end
end

---Gives a load this spin by the next tick, in degrees a second.
---@param load Ship
---@param spin number
function far.spin_to(load, spin)
  loads.twist(load, loads.torque_for(load, (spin - load.spin) / chapters.TICK))
end

---Completes a puzzle's stages. They have no traffic, tick only while the player is in flight in her system, and fail
---if she is destroyed.
---@param system string
---@param stages ChapterStage[]
---@return ChapterStage[]
function far.stages(system, stages)
  for _, stage in ipairs(stages) do
    local tick = stage.tick
    stage.system, stage.traffic = system, false
    stage.mark = stage.mark or not stage.tow and { "m.wreck" } or nil
    stage.tick = tick and function(m)
      if not m.wreck.alive then
        mission.fail(tr("She has broken up."))
      elseif world.system == system and not player.port then
        tick(m)
      end
    end
  end
  return stages
end

return far
