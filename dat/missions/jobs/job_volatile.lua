-- A tank whose pressure rises with hard pulls, knocks and shots, and falls when it is left in peace.
local jobs = require("jobs")
local sites = require("sites")
local tows = require("tows")

local STEP = 0.1 -- s between readings
local SAFE_THRUST, TUG_MASS = 7000, 120 -- kN and t. Any tank can stand what that does to it: two fifths of a Dray's.
local RISE, FALL = 17, 5 -- Points a second: at twice that pull, and at less than it.
local SNATCH = 12 -- The most points from one reading, so that the first warning comes before the second.
local KNOCK, SHOT = 25, 1 -- Points for a collision, and for each point of damage.
local WARM, FULL, MOST = 55, 100, 115 -- Points. It can fall from the most to under full within the fuse.
local AUTOPILOT_MOST = 50 -- Points from its pulling. Time runs too fast under it for a warning to be of use.
local FUSE = 5 -- s at full pressure
local BLAST, BLAST_RANGE = 260, 450 -- Damage at the centre, and metres to where there is none.

local LOCAL = 0.6 -- The chance that a port with a berth of its own wants the tank there.

local TANKS = {
  { name = "Sweating tank", mass = 70,
    text = "This tank has started to sweat. {} has a man who knows what to do, and he is not coming here." },
  { name = "Blasting gel", mass = 90,
    text = "Blasting gel for {}, a little past its date. No ship will have it indoors." },
  { name = "Peroxide tank", mass = 120,
    text = "Peroxide for {}. The dockers moved it to the far mooring, and then moved the canteen." },
  { name = "Raw fuel", mass = 160,
    text = "Raw fuel for {}, without the additive that calms it down. The additive follows on Tuesday." },
  { name = "Still bottoms", mass = 60,
    text = "What was left in the still. {} can use it as rocket fuel, once it has been watered." },
  { name = "Bulk gas tank", mass = 400,
    text = "A season's gas for {}, in a tank that passed its inspection from a distance." },
}
local TITLES = { tr_noop("Volatile: {}"), tr_noop("Gently to {}"), tr_noop("No bumps: {}") }

---The pull on the tank, as a multiple of what it can stand. A jump is not felt.
---@param tank Ship
---@return number
local function pull_on(tank)
  local tension = 0.0
  for _, line in ipairs(tank.tethers) do
    tension = tension + line.tension
  end
  return player.ship.arriving and 0 or tension / (SAFE_THRUST * tank.mass / (tank.mass + TUG_MASS))
end

---@param m table
local function blow_up(m)
  local share = 1 - player.ship:distance(m.load) / BLAST_RANGE
  m.load:damage(1e6)
  if share > 0 then
    -- It maims, and never kills.
    player.ship:damage(math.min(BLAST * share, player.ship.shield + player.ship.armour / 2))
  end
  mission.fail("The tank went up.")
end

---Tells the player when the pressure passes a mark, and burns the fuse.
---@param m table
local function warn(m)
  if m.pressure >= FULL and not m.fuse then
    player.tell("The tank is screaming! Stop pulling, or let go and run.", true)
  elseif m.pressure < FULL and m.fuse then
    player.tell("The tank quietens. Gently, now.", true)
  elseif m.pressure >= WARM and not m.warm then
    player.tell("The tank is groaning. Ease off.", true)
  end
  m.warm = m.pressure >= (m.warm and WARM / 2 or WARM)
  m.fuse = m.pressure >= FULL and (m.fuse or FUSE) - STEP or nil
end

---@param m table
---@param points number
local function add_pressure(m, points)
  m.pressure = math.max(0, math.min(m.pressure + points, MOST))
end

---@param m table
local function read_gauge(m)
  local excess = pull_on(m.load) - 1
  local change = math.min((excess > 0 and excess * RISE * world.fragility or -FALL) * STEP, SNATCH)
  add_pressure(m, player.autopilot and math.min(change, math.max(AUTOPILOT_MOST - m.pressure, 0)) or change)
  warn(m)
  if m.fuse and m.fuse <= 0 then
    blow_up(m)
    return
  end
  mission.objective(m.fuse and tr("Stop pulling! It goes up in {} s", math.ceil(m.fuse))
    or tr("Tow it gently to {} (pressure {}%)", m.port_name, math.floor(m.pressure)))
  mission.timer(STEP, "gauge")
end

---@param m table
local function moor_tank(m)
  -- A job that was offered before sites were made has its place already.
  if m.haul then
    local from = m.system == world.port(m.port).system and tows.goal_at(m.port) or vec(0, 0)
    sites.choose(m, from, 300)
    sites.open_water(m, from)
  end
  m.load = jobs.spawn_load(m, m.hull)
end

---@type MissionFile
return {
  offer = { at = "board", repeatable = true, chance = 0.55 },
  setup = function(m)
    local here, tank = jobs.here(), jobs.pick(TANKS)
    if not (here.market.volatiles and jobs.demand(here, "volatiles") <= 0.3 or here.tags.mine) then
      return false
    end
    local port, jumps = jobs.find_port(0, 1, tows.has_berth)
    if tows.has_berth(here) and math.random() < LOCAL then
      port, jumps = here, 0
    end
    if not port then
      return false
    end
    m.port, m.port_name, m.system, m.pressure = port.id, port.name, here.system, 0
    m.hull = { based_on = "fuel_tank", name = tank.name, mass = tank.mass, radius = 16 + math.sqrt(tank.mass),
      armour = 400 }
    m.haul = jumps == 0 and math.random(3200, 4200) or 1400
    local tow = { system = port.system, tow_jumps = jumps, load = tank.mass, haul = m.haul, knack = 12 }
    tow.premium, tow.slack = 1.1, 0.85
    return tows.terms(tow, {
      title = tr(jobs.pick(TITLES), port.name),
      text = tr("{} Snatches, knocks and shots raise its pressure. If it screams, stop pulling.",
        tr(tank.text, port.name)),
    })
  end,
  stages = {
    { hook = "m.load", system = "m.system", start = moor_tank },
    { tow = "m.load", to = "m.port", start = read_gauge, timers = { gauge = read_gauge } },
  },
  on = tows.handlers({
    impact = function(m, e) add_pressure(m, e.ship == m.load and (KNOCK + SHOT * e.damage) * world.fragility or 0) end,
    attacked = function(m, e) add_pressure(m, e.ship == m.load and SHOT * e.damage or 0) end,
  }),
}
