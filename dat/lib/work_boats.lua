-- What the handlers of the work boats' gear share.
local boats = {}

---Whether a thing is loose and has no power.
---@param thing Ship?
---@return boolean
function boats.is_load(thing)
  return thing ~= nil and thing.alive and thing.disabled and not thing.fixed
end

---Whether the autopilot, an order or a jump has the boat. All of these expect a free boat on an ordinary line.
---@param ship Ship
---@return boolean
function boats.is_steered(ship)
  return ship.autopilot or ship.arriving or ship.order ~= "none"
end

---The line that a boat has out on a load.
---@param ship Ship
---@param load Ship
---@return Tether?
function boats.line_to(ship, load)
  for _, line in ipairs(ship.tethers) do
    if line.a == ship and line.b == load then
      return line
    end
  end
  return nil
end

---The distance between a line's ends, round any bends.
---@param line Tether
---@return number
function boats.span_of(line)
  local path, span = line.path, 0.0
  for i = 2, #path do
    span = span + (path[i] - path[i - 1]):length()
  end
  return span
end

---The options for `world.tether` that give a line like the one that a harpoon has put out.
---@param ship Ship
---@param line Tether
---@return table
function boats.material_of(ship, line)
  for _, id in ipairs(ship.outfits) do
    local def = world.def("outfits", id)
    if def and def.kind == "harpoon" and not def.second then
      return {
        hulls = true, strength = line.strength, stiffness = def.stiffness, damping = def.damping,
        max_stretch = def.max_stretch,
      }
    end
  end
  return { hulls = true, strength = line.strength }
end

---Changes a load's spin toward `spin`, in degrees a second, with a couple of at most `most` kN·m·s. The opposite
---couple falls on the boat, whose thrusters hold its heading against it as they do against any line.
---@param load Ship
---@param spin number
---@param most number
function boats.turn_load(load, spin, most)
  local couple = math.max(-most, math.min(load.inertia * math.rad(spin - load.spin), most))
  load:push({ 0, couple / 2 }, load.pos + { 1, 0 })
  load:push({ 0, -couple / 2 }, load.pos - { 1, 0 })
end

---@param degrees number
---@param period number
---@return number angle The same angle, within half a period of zero.
function boats.wrapped(degrees, period)
  return (degrees + period / 2) % period - period / 2
end

---Starts the handler that `boats.each_tick` has made for the signal `name`. It runs until `memory.since` is cleared.
---@param ship Ship
---@param name string
---@param memory table
function boats.start_ticking(ship, name, memory)
  memory.since, memory.ticked_at = world.time, world.time
  ship:signal(name, { since = world.time })
end

---Makes a handler that calls `step` once a tick, by sending its own signal again. Four pulses a second are too few to
---hold anything rigid. The signal carries its starting time, so that one left from an earlier start dies out.
---@param name string
---@param step fun(ship: Ship, memory: table, seconds: number)
---@return fun(ship: Ship, data: table, memory: table)
function boats.each_tick(name, step)
  return function(ship, data, memory)
    if not memory.since or data.since ~= memory.since then
      return
    end
    local seconds = world.time - memory.ticked_at
    memory.ticked_at = world.time
    ship:signal(name, data)
    if seconds > 0 and ship.alive then
      step(ship, memory, seconds)
    end
  end
end

return boats
