-- Habits that the base game's pilots share.
local tr = require("towline.text").tr

local pilot = {}

---What these habits keep in a pilot's memory. Whoever spawns the ship may give `home` and `route`.
---@class Memory
---@field home? Point
---@field route? Point[]
---@field leg? integer
---@field leave_at? number
---@field called_at? number
---@field fleeing? boolean
---@field scan_at? number
---@field scanned_at? number

local CALL_INTERVAL = 5 -- s
local ARRIVED = 150 -- m

---Where the pilot was when this was first called, unless it was told otherwise.
---@param ship Ship
---@param memory Memory
---@return Point
function pilot.home(ship, memory)
  memory.home = memory.home or ship.pos
  return memory.home
end

---@param ship Ship
---@param range? number
---@return Ship?
function pilot.nearest_enemy(ship, range)
  return ship:nearest({ attitude = "hostile", disabled = false, range = range })
end

---Whoever last attacked this ship or a friend who called, if it is still a danger.
---@param ship Ship
---@param range number
---@return Ship?
function pilot.attacker(ship, range)
  local enemy = ship.enemy
  if enemy and not enemy.disabled and ship:distance(enemy) < range then
    return enemy
  end
  return nil
end

---@param ship Ship
---@param memory Memory
---@param enemy Ship
function pilot.call_for_help(ship, memory, enemy)
  if world.time >= (memory.called_at or -math.huge) + CALL_INTERVAL then
    memory.called_at = world.time
    ship:call_allies(enemy)
  end
end

---Uses whichever of the ship's active outfits are ready, are meant for `purpose`, and have `enemy` in range.
---@param ship Ship
---@param purpose "attack"|"flee"
---@param enemy Ship
function pilot.use_outfits(ship, purpose, enemy)
  if not ship.has_actives then
    return
  end
  for _, active in ipairs(ship.actives) do
    if active.ready and active.use == purpose and ship:distance(enemy) <= active.range then
      ship:activate(active.id)
    end
  end
end

---Runs from an attacker within `range`, calling for help. Returns whether there was one.
---@param ship Ship
---@param memory Memory
---@param range number
---@return boolean
function pilot.run_from_attacker(ship, memory, range)
  local enemy = pilot.attacker(ship, range)
  if enemy then
    pilot.call_for_help(ship, memory, enemy)
    ship:flee(enemy)
    pilot.use_outfits(ship, "flee", enemy)
  end
  return enemy ~= nil
end

---Attacks, or breaks off while its health is under `flee_below`.
---@param ship Ship
---@param memory Memory
---@param enemy Ship
---@param flee_below number
---@param options? { spare: boolean }
function pilot.fight(ship, memory, enemy, flee_below, options)
  -- Once running, it needs some shield back before it turns round, or it would dither on the threshold.
  memory.fleeing = ship.health < flee_below * (memory.fleeing and 1.8 or 1)
  if memory.fleeing then
    pilot.call_for_help(ship, memory, enemy)
    ship:flee(enemy)
    pilot.use_outfits(ship, "flee", enemy)
  else
    ship:attack(enemy, options)
    pilot.use_outfits(ship, "attack", enemy)
  end
end

---If its faction forbids any cargo, comes alongside the player, waits a moment, and scans. Returns whether it is busy
---with that.
---@param ship Ship
---@param memory Memory
---@param settings { inspects_within: number, scan_time: number, scan_interval: number }
---@return boolean
function pilot.inspect(ship, memory, settings)
  local suspect, faction = world.player, ship.faction
  local is_due = world.time >= (memory.scanned_at or -math.huge) + settings.scan_interval
  if not (suspect and faction and is_due and ship:distance(suspect) < settings.inspects_within)
    or suspect.arriving or #world.illegal(faction) == 0 then
    memory.scan_at = nil
    return false
  end
  if not memory.scan_at then
    memory.scan_at = world.time + settings.scan_time
    ship:say(tr("Hold your course. We are going to look in your hold."))
  elseif world.time >= memory.scan_at and ship:scan(suspect) then
    memory.scan_at, memory.scanned_at = nil, world.time
  end
  -- It stands off on the side that it is already on, so that it need not cross the suspect's bows.
  local stand_off = suspect.radius + ship.radius + world.rules.contraband.scan_range / 2
  ship:follow(suspect, (ship.pos - suspect.pos):unit():rotated(-suspect.heading) * stand_off)
  return true
end

---Goes round its route, or else the system's planets and stations, and waits `stay` seconds at each stop.
---@param ship Ship
---@param memory Memory
---@param stay number
function pilot.make_rounds(ship, memory, stay)
  local stops = memory.route or world.landmarks
  if #stops == 0 then
    ship:move_to(pilot.home(ship, memory))
    return
  end
  -- It may have been led here from a system with more stops.
  local leg = math.min(memory.leg or 1, #stops)
  if not memory.leave_at and ship:distance(stops[leg]) < ARRIVED + ship.radius then
    memory.leave_at = world.time + stay
  elseif memory.leave_at and world.time >= memory.leave_at then
    leg, memory.leave_at = leg % #stops + 1, nil
  end
  memory.leg = leg
  ship:move_to(stops[leg])
end

---Goes home, and there empties its hold if it is full.
---@param ship Ship
---@param memory Memory
function pilot.go_home(ship, memory)
  local home = pilot.home(ship, memory)
  if ship.room == 0 and ship:distance(home) < ARRIVED then
    ship:unload()
  end
  ship:move_to(home)
end

---The ship that has a line on `load`, other than `ship` itself.
---@param load Ship
---@param ship Ship
---@return Ship?
function pilot.tug_of(load, ship)
  for _, line in ipairs(load.tethers) do
    if line.b == load and line.a ~= ship then
      return line.a
    end
  end
  return nil
end

---Tows `load` home and lets it go there. Returns whether the job is over, which it also is if the ship has lost a
---tug of war or found the load to be stuck.
---@param ship Ship
---@param memory Memory
---@param load Ship
---@return boolean
function pilot.bring_home(ship, memory, load)
  local home = pilot.home(ship, memory)
  local vel = load.vel
  if not load.alive or (load:distance(home) < ARRIVED + 2 * load.radius and vel.x ^ 2 + vel.y ^ 2 < 12 ^ 2) then
    ship:let_go()
    ship:hold()
    return true
  end
  return not ship:tow(load, home)
end

return pilot
