-- How a pirate flies round a tug: shadowing it, making attack runs at it, and keeping clear of its load.
local lines = require("pirate_lines")
local pilot = require("pilot")

local flying = {}

---@alias Leg "out"|"ready"|"in"

local SPARE = { spare = true }
local THOUGHT = 0.25 -- s for which it holds its controls
local BURNS_BEYOND = 1800 -- m. Farther off than this no gun reaches, so it is safe to close as if to attack.
local RUN_FROM, LONGEST_RUN_UP = 600, 1300 -- m from the tug
local LONGEST_LEG = 8 -- s
local CIRCLES_FOR = 3 -- s between runs
local WIND_UP = 3 -- s for which it lines up a run, which is the player's time to get behind the rock
local COVER = 110 -- m. A rock this near to its course looks like cover from the tug's gun.
local PULL_OUT = 0.9 -- s before it would hit the tug
local LEAST_GAP = 150 -- m between hulls, at which it pulls out however slowly it is closing
local CLEARANCE = 40 -- m, from anything else on the way
local SWINGING = 60 -- m/s. A load that moves this fast about its tug is being swung.
local LINED_UP = 30 -- degrees
local FULL_SLIP = 50 -- m/s of sideways drift, against which it uses all its side thrust and `MOST_LEAD`
local MOST_LEAD = 20 -- degrees

---Drifts, with its guns and turrets silent.
---@param ship Ship
function flying.coast(ship)
  ship:control({})
  ship:set_target(nil)
end

---Stops where it is, unless that would mean pulling on somebody's line.
---@param ship Ship
function flying.heave_to(ship)
  ship:let_go()
  flying.coast(ship)
  if #ship.tethers == 0 then
    ship:hold()
  end
end

---@param ship Ship
---@param other Ship
---@param range number
function flying.keep_away(ship, other, range)
  ship:let_go()
  if ship:distance(other) < range then
    ship:flee(other)
  else
    ship:hold()
  end
  ship:set_target(nil)
end

---Keeps `range` from the tug, on the side that it is already on, and holds its fire.
---@param ship Ship
---@param tug Ship
---@param range number
function flying.shadow(ship, tug, range)
  ship:let_go()
  if ship:distance(tug) > BURNS_BEYOND and ship.ammo == 0 then
    -- Only this order closes with the afterburner. It would launch a missile even from here.
    ship:attack(tug, SPARE)
  else
    ship:follow(tug, (ship.pos - tug.pos):unit():rotated(-tug.heading) * (range + tug.radius))
    ship:set_target(nil)
  end
end

---The thing without power that `tug` has on its line.
---@param tug Ship
---@return Ship?
function flying.load_of(tug)
  for _, line in ipairs(tug.tethers) do
    if line.a == tug and line.b.disabled and not line.b.fixed then
      return line.b
    end
  end
  return nil
end

---Whether nothing lies on the way to the tug, except perhaps the tug's load, which a pirate never thinks of.
---@param ship Ship
---@param tug Ship
---@param load Ship?
---@return boolean
local function has_clear_run(ship, tug, load)
  local way, apart = (tug.pos - ship.pos):unit(), ship:distance(tug)
  for _, other in ipairs(ship:nearby({ range = apart, disabled = true, most = 30 })) do
    local offset = other.pos - ship.pos
    local aside = math.abs(offset:dot(way:rotated(90))) - other.radius - ship.radius
    if other ~= load and other.kind ~= "debris" and offset:dot(way) > 0 and aside < CLEARANCE then
      return false
    end
  end
  return true
end

---@param value number
---@return number
local function clamp(value)
  return math.max(-1, math.min(value, 1))
end

---Whether `rock` is ahead and near enough to the way to the tug for the pirate to come in behind it.
---@param ship Ship
---@param tug Ship
---@param rock Ship?
---@return boolean
local function is_cover(ship, tug, rock)
  if not (rock and rock.alive) then
    return false
  end
  local way, offset = (tug.pos - ship.pos):unit(), rock.pos - ship.pos
  local along = offset:dot(way)
  return along > 0 and along < ship:distance(tug) - tug.radius and math.abs(offset:dot(way:rotated(90))) < COVER
end

---Flies flat out at `mark`. It works the controls itself, because a ship under orders dodges whatever is in its way.
---@param ship Ship
---@param mark Ship
local function charge(ship, mark)
  local offset = mark.pos - ship.pos
  local slip = (mark.vel - ship.vel):dot(offset:unit():rotated(90))
  local off = offset:rotated(-ship.heading):angle() + clamp(slip / FULL_SLIP) * MOST_LEAD
  ship:control({
    turn = clamp(off / (ship.turn * THOUGHT)),
    strafe = clamp(slip / FULL_SLIP),
    thrust = math.abs(off) < LINED_UP and 1 or 0,
  })
end

---@param ship Ship
---@param tug Ship
---@return boolean
local function must_pull_out(ship, tug)
  local offset = tug.pos - ship.pos
  local closing = (ship.vel - tug.vel):dot(offset:unit())
  return offset:length() - ship.radius - tug.radius < math.max(closing * PULL_OUT, LEAST_GAP)
end

---Which leg of an attack run comes now, if any. A pirate does not care to circle a tug that has a rock, so it backs
---off, lines up and charges. A mission's rock is not put at that risk.
---@param ship Ship
---@param memory PirateMemory
---@param tug Ship
---@param load Ship?
---@return Leg?
local function next_leg(ship, memory, tug, load)
  local apart, spent = ship:distance(tug), world.time - (memory.run_at or -math.huge)
  if memory.word.wary or #ship.tethers > 0 or apart > LONGEST_RUN_UP or memory.run and spent > LONGEST_LEG then
    return nil
  elseif memory.run == "in" then
    -- It is committed, so a rock that has just been let go catches it out too.
    local goes_on = is_cover(ship, tug, memory.load) or not must_pull_out(ship, tug)
    return goes_on and has_clear_run(ship, tug, memory.load) and "in" or nil
  elseif not load or load.kind ~= "rock" or load.reserved or not memory.run and spent < CIRCLES_FOR then
    return nil
  elseif memory.run ~= "ready" then
    return apart < RUN_FROM and "out" or "ready"
  elseif spent < WIND_UP then
    return "ready"
  end
  return has_clear_run(ship, tug, load) and "in" or nil
end

---Keeps out of reach of a swinging load, if the gang has learned to. Returns whether it is doing so.
---@param ship Ship
---@param memory PirateMemory
---@param settings table<string, number>
---@param tug Ship
---@param load Ship?
---@return boolean
local function stand_off(ship, memory, settings, tug, load)
  if not (memory.word.wary and load and (load.vel - tug.vel):length() > SWINGING) then
    return false
  end
  if not memory.stood_off then
    memory.stood_off = true
    ship:say(lines.pick("wary"))
  end
  flying.shadow(ship, tug, math.max(settings.wary_range, tug:distance(load) + settings.wary_range / 2))
  return true
end

---@param ship Ship
---@param memory PirateMemory
---@param settings table<string, number>
---@param tug Ship
function flying.attack_tug(ship, memory, settings, tug)
  local load = flying.load_of(tug)
  local flee_below = memory.word.no_quarter and 0 or settings.flee_below
  local leg = ship.health >= flee_below and next_leg(ship, memory, tug, load) or nil
  if leg ~= memory.run then
    memory.run, memory.run_at = leg, world.time
    if leg == "ready" and pilot.nearest_enemy(tug) == ship then
      ship:say(lines.pick("charge"))
    end
  end
  if leg == "in" then
    ship:set_target(tug)
    charge(ship, is_cover(ship, tug, memory.load) and memory.load or tug)
  elseif leg then
    flying.shadow(ship, tug, settings.shadow_range)
  elseif not stand_off(ship, memory, settings, tug, load) then
    pilot.fight(ship, memory, tug, flee_below, SPARE)
  end
end

return flying
