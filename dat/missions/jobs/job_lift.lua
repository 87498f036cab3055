-- A wreck lies at the bottom of a well, and must be lifted out by hand.
local jobs = require("jobs")
local sites = require("sites")
local tows = require("tows")

local REACH = 1400 -- m
local PULL = 13000 -- kN, at most, on a first tug and its load. That is about two thirds of its thrust.
local TUG_MASS = 120 -- t

-- In each text, {} is the yard.
local CASES = {
  {
    title = "Down the well", wreck = "wreck_yacht",
    text = "A yacht stopped for a picnic on something small and dense near {}. That was a while ago.",
  },
  {
    title = "A heavy parcel", wreck = "wreck_courier",
    text = "A courier tried to save four minutes by a close pass near {}. She is still saving them.",
  },
  {
    title = "Fetch the fetcher", wreck = "wreck_tug",
    text = "{} sent a tug to lift a launch from a well. The launch got out by itself.",
  },
  {
    title = "A request stop", wreck = "wreck_ferry",
    text = "The ferry for {} has made an unscheduled stop, at the bottom of a gravity well.",
  },
  {
    title = "Sunk gunboat", wreck = "wreck_gunboat", hazard = "ammunition",
    text = "The Guild has a gunboat down a well near {}, and says that it is on manoeuvres. Do not drop it.",
  },
}

---@param m table
local function sink(m)
  tows.choose_site(m, REACH)
  local def = tows.wreck_def(m.wreck)
  local core = sites.well(m, PULL * (0.8 + 0.2 * math.random()) / (def.mass + TUG_MASS), REACH)
  local up = (tows.goal_at(m.port) - m.pos):unit():rotated(math.random(-80, 80))
  m.load = tows.spawn_wreck(m, {
    hazard = m.hazard, pos = m.pos + up * (core + def.radius / 2), heading = up:angle() + 90,
  })
  sites.hard_place(m, tr("the lifting ground"), REACH)
end

---@type MissionFile
return {
  offer = { at = "board", repeatable = true, chance = 0.4, cooldown = tows.REST },
  setup = function(m)
    local case = jobs.pick(CASES)
    local port, jumps = tows.set_up_near_yard(m, 4500, 5400)
    if not port then
      return false
    end
    m.wreck, m.hazard = case.wreck, case.hazard
    local mass = tows.wreck_def(m.wreck).mass
    local tow = { system = m.system, jumps = jumps, load = mass, haul = m.haul, knack = 14 }
    tow.premium, tow.slack = 1.15, 0.85
    return tows.terms(tow, {
      title = case.title,
      text = tr("{} It must be lifted by hand. A clamp-on thruster takes some of the weight.",
        tr(case.text, port.name)),
    })
  end,
  stages = {
    { id = "find", approach = "m.load", range = REACH + 300, system = "m.system", start = sink },
    {
      id = "hook", hook = "m.load", system = "m.system", keys = { "reverse", "harpoon" },
      objective = "Go down slowly, braking all the way, and harpoon the wreck from high up",
    },
    {
      id = "lift", tow = "m.load", to = "m.port", keys = { "thrust" },
      objective = "Take up the slack gently, climb straight out, and go on to the berth",
    },
  },
  on = tows.handlers(),
}
