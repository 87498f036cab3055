-- A whole rock: from a mine to a yard that wants it, or fetched for such a yard from a field nearby.
local jobs = require("jobs")
local sites = require("sites")
local tows = require("tows")

local MASSES = { 250, 400, 500, 600, 800, 1100, 1600, 2200, 3200, 5000, 8500 }
local MOST_WITHOUT_A_JUMP = 1100 -- t. The board marks a load as too heavy only if it has to be jumped.
local WANTED = 0.2 -- The least demand.

-- In `texts`, {1} is the port and {2} is the system where the rock is.
local ROCKS = {
  ore = {
    hull = "ore_rock", name = "Tagged rock", titles = { tr_noop("Ore haul: {}"), tr_noop("A rock for {}") },
    texts = {
      tr_noop("A rock in {2} has assayed so well that {1} wants it whole, before anyone checks."),
      tr_noop("{1} has bought a rock in {2}. It is the one with SOLD painted on it."),
      tr_noop("The crusher in {2} is down, pending a vote. {1} will take its ore in one piece."),
      tr_noop("Nickel, mostly, for {1}. The crew in {2} have been calling it Gerald, and may wave."),
      tr_noop("{1} is a rock short of its quota, and the inspector comes on Friday. There is one in {2}."),
    },
  },
  water = {
    hull = "ice_rock", name = "Tagged ice", titles = { tr_noop("Ice haul: {}"), tr_noop("Ice for {}") },
    texts = {
      tr_noop("{1} is on one bath a fortnight. There is a berg tagged in {2}, and they will cheer you in."),
      tr_noop("Clean ice from {2} for {1}. It has kept for four billion years, but they want it today."),
      tr_noop("{1} has bought a berg in {2}. The grey streak is minerals, and costs extra."),
    },
  },
}

---@param port PortFacts
---@param goods string
---@return boolean
local function wants(port, goods)
  return tows.has_berth(port) and (jobs.demand(port, goods) >= WANTED or goods == "ore")
end

---@param chart Chart
---@return boolean
local function has_field(chart)
  return #chart.fields > 0
end

---Where the rock is and where it goes, and the jumps to it and with it.
---@param goods string
---@param least integer The fewest jumps.
---@return Chart?, PortFacts?, integer, integer
local function find_haul(goods, least)
  local here = jobs.here()
  if here.tags.mine then
    local port, jumps = jobs.find_port(least, 1, function(there) return wants(there, goods) end)
    return world.chart(here.system), port, 0, jumps
  end
  local chart, jumps = jobs.find_system(least, 1, has_field)
  return chart, wants(here, goods) and here or nil, jumps, jumps
end

---@param m table
local function tag_rock(m)
  m.pos, m.scenery = vec(m.pos), {}
  m.load = jobs.spawn_load(m, m.hull)
  sites.open_water(m, m.system == world.port(m.port).system and tows.goal_at(m.port) or vec(0, 0))
end

---@type MissionFile
return {
  offer = { at = "board", repeatable = true, count = 2, chance = 0.55 },
  setup = function(m)
    local goods, mass = jobs.pick({ "ore", "ore", "water" }), jobs.pick(MASSES)
    local chart, port, jumps, tow_jumps = find_haul(goods, mass > MOST_WITHOUT_A_JUMP and 1 or 0)
    if not (chart and port and has_field(chart)) then
      return false
    end
    local rock, field = ROCKS[goods], jobs.pick(chart.fields)
    m.port, m.system = port.id, chart.id
    m.hull = { based_on = rock.hull, name = rock.name, mass = mass, radius = 22 + 0.7 * math.sqrt(mass),
      armour = 3 * mass }
    -- On the inner side of the field, so that it need not be dragged through the rest.
    local edge = jobs.toward({ x = field.x, y = field.y }, { x = 0, y = 0 }, field.radius + 550)
    m.pos = jobs.around(edge, math.random(100, 300))
    local haul = chart.id == port.system and jobs.distance(m.pos, tows.goal_at(port.id)) or 2500
    return tows.terms({ system = jumps > 0 and chart.id or port.system, jumps = jumps, tow_jumps = tow_jumps,
      load = mass, haul = haul, knack = 5, slack = 0.8 }, {
      title = tr(jobs.pick(rock.titles), port.name),
      text = tr(jobs.pick(rock.texts), port.name, chart.name),
    })
  end,
  stages = {
    { hook = "m.load", system = "m.system", start = tag_rock },
    { tow = "m.load", to = "m.port" },
  },
  on = tows.handlers(),
}
