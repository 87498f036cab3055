-- What the handlers of finds and gear share.
local loads = {}

loads.PULSE = 0.25 -- s between a ship's pulses
local EARSHOT = 1200 -- m

---The acceleration that lines are giving a load. A jump is not felt.
---@param load Ship
---@return number
function loads.pull(load)
  local tension = 0.0
  for _, line in ipairs(load.tethers) do
    tension = math.max(tension, line.tension)
  end
  return load.arriving and 0 or tension / load.mass
end

---The first line that a tug has out on something, and that thing.
---@param tug Ship
---@return Tether?, Ship?
function loads.line_of(tug)
  for _, line in ipairs(tug.tethers) do
    if line.a == tug then
      return line, line.b
    end
  end
  return nil, nil
end

---Whether a load has ever had a line on it. A hazard waits for that, so that it is still there when the player comes.
---@param load Ship
---@param memory table
---@return boolean
function loads.is_woken(load, memory)
  memory.woken = memory.woken or #load.tethers > 0
  return memory.woken
end

---Whether an `impact` counts as a knock. A harmless touch by a ship, such as the load's own tug, does not.
---@param e Event
---@return boolean
function loads.is_knock(e)
  return e.damage > 0 or e.target.kind ~= "ship" and e.target.kind ~= "debris"
end

---Has a load say something, if the player is near enough to care.
---@param load Ship
---@param words Text
function loads.announce(load, words)
  if world.player and world.player:distance(load) < EARSHOT + load.radius then
    load:say(words)
  end
end

---@param load Ship
---@param id string
---@return Find?
function loads.find_on(load, id)
  for _, find in ipairs(load.finds) do
    if find.id == id then
      return find
    end
  end
  return nil
end

---Where a find is on its load.
---@param load Ship
---@param id string
---@return Vector pos, string? section
function loads.place_of(load, id)
  local find = loads.find_on(load, id)
  return find and find.pos or load.pos, find and find.section
end

---Puts another find in the place of one that is over.
---@param load Ship
---@param id string
---@param successor string
function loads.replace_find(load, id, successor)
  local _, section = loads.place_of(load, id)
  load:remove_find(id)
  load:add_find(successor, section)
end

---Gives a ship a steady acceleration until its next pulse, with no more than `most_force` kN.
---@param ship Ship
---@param acceleration Vector
---@param most_force number
---@param at? Vector
function loads.drive(ship, acceleration, most_force, at)
  local force = math.min(acceleration:length() * ship.mass, most_force)
  ship:push(acceleration:unit() * force * loads.PULSE, at, loads.PULSE)
end

---Turns a ship with a torque, in kN·m counter-clockwise, until its next pulse, and does not move it.
---@param ship Ship
---@param torque number
function loads.twist(ship, torque)
  local impulse = vec(0, torque * loads.PULSE / 2)
  ship:push(impulse, ship.pos + { 1, 0 }, loads.PULSE)
  ship:push(impulse * -1, ship.pos - { 1, 0 }, loads.PULSE)
end

---The torque that would change a ship's spin by this many degrees a second in one second.
---@param ship Ship
---@param degrees number
---@return number
function loads.torque_for(ship, degrees)
  return ship.inertia * math.rad(degrees)
end

---@param value number
---@param limit number
---@return number
function loads.within(value, limit)
  return math.max(-limit, math.min(value, limit))
end

---Works against a load's spin until its next pulse, as a line that is split in two does.
---@param line Tether
---@param load Ship
function loads.stop_yaw(line, load)
  local RESPONSE = 0.6 -- s in which it would stop a yaw, given the tension
  local SPREAD = 0.7 -- The legs hold the load this share of its radius apart.
  local LEAST_TENSION = 600 -- kN. The legs have springs, which do a little even on a slack line.
  if math.abs(load.spin) > 0.5 then
    local most = math.max(line.tension, LEAST_TENSION) * load.radius * SPREAD
    loads.twist(load, loads.within(loads.torque_for(load, -load.spin / RESPONSE), most))
  end
end

---Sets off a find. The load loses `share` of its condition, and ships within `range` are hurt, but never destroyed.
---@param load Ship
---@param id string
---@param blast { share: number, damage: number, range: number }
function loads.blow_up(load, id, blast)
  local pos = loads.place_of(load, id)
  world.effect("explosion", pos, { size = blast.range / 4 })
  world.sound("explosion", pos)
  for _, other in ipairs(load:nearby({ kind = "ship", range = blast.range + load.reach })) do
    local share = 1 - other:distance(pos) / blast.range
    if share > 0 then
      other:damage(math.min(blast.damage * share, other.shield + other.armour / 2))
    end
  end
  load:push((load.pos - pos):unit() * math.min(load.mass * 25, 12000), pos)
  load:damage(load.armour * blast.share)
  loads.replace_find(load, id, "find_spent")
end

---An `activate` handler for gear that works on the load on the line, which it keeps in `memory.load`.
---@param ship Ship
---@param memory { load: Ship? }
---@return boolean started, Text? refusal
function loads.take_load(ship, _, memory)
  local _, load = loads.line_of(ship)
  if not load or not load.disabled or load.fixed then
    return false, tr("Put a line on a load first.")
  end
  memory.load = load
  return true
end

return loads
