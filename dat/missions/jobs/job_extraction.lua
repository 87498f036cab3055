-- A wreck lies walled in by worse ones, and must be drawn out by hand.
local jobs = require("jobs")
local sites = require("sites")
local tows = require("tows")

local SITE = 950 -- m

-- In each text, {} is the yard.
local CASES = {
  {
    title = "Out of the scrapheap", wreck = "wreck_tug",
    text = "A tug went into the scrapheap off {} to fetch something, and is now something to be fetched.",
  },
  {
    title = "Parked in", wreck = "wreck_yacht", hazard = "fragile",
    text = "The owner left his yacht near {} for one afternoon, in 322. It has since been parked in. Mind the glass.",
  },
  {
    title = "Wedged, and armed", wreck = "wreck_gunboat", hazard = "ammunition",
    text = "A gunboat is hiding in the wreckage off {}, and has been for thirty years. Her shells are still aboard.",
  },
  {
    title = "Somebody is knocking", wreck = "wreck_ferry", hazard = "survivors",
    text = "A ferry took a short cut through the hulks off {}. There are people aboard, and the air is short too.",
  },
  {
    title = "The catch of the day", wreck = "wreck_trawler", hazard = "sloshing",
    text = "An ice trawler has gone to ground among the hulks off {}. Her catch has melted, and has opinions.",
  },
  {
    title = "Sign for it", wreck = "wreck_courier", hazard = "venting",
    text = "A courier missed the turn for {} and posted herself into a gap. She leaks, sideways, now and then.",
  },
}
local RESCUE_BONUS = 900 -- cr

---@param m table
local function wall_in(m)
  tows.choose_site(m, SITE)
  local heading = sites.pocket(m, tows.goal_at(m.port), tows.wreck_def(m.wreck).radius)
  sites.hard_place(m, tr("the hulks"), SITE)
  sites.dust(m, SITE)
  m.load = tows.spawn_wreck(m, { hazard = m.hazard, heading = heading })
end

---The bonus is for survivors who are still awake when the wreck comes in.
---@param m table
---@param e Event
local function count_heads(m, e)
  for _, find in ipairs(e.target == m.load and m.load.finds or {}) do
    if find.id == "find_survivors" then
      mission.adjust(tr("Survivors, awake"), RESCUE_BONUS)
    end
  end
end

---@type MissionFile
return {
  offer = { at = "board", repeatable = true, chance = 0.5, cooldown = tows.REST },
  setup = function(m)
    local case = jobs.pick(CASES)
    local port, jumps = tows.set_up_near_yard(m, 3600, 4400)
    if not port then
      return false
    end
    m.wreck, m.hazard = case.wreck, case.hazard
    local mass = tows.wreck_def(m.wreck).mass
    return tows.terms({ system = m.system, jumps = jumps, load = mass, haul = m.haul + 700, knack = 20, slack = 0.9 }, {
      title = case.title,
      text = tr("{} It must be drawn out by hand. A bridle keeps it straight.", tr(case.text, port.name)),
    })
  end,
  stages = {
    { id = "hook", hook = "m.load", system = "m.system", start = wall_in },
    {
      id = "free", tow = "m.load", to = "m.port", keys = { "reel_in", "thrust" },
      objective = "Reel in short, and follow the green pointer out and to the berth",
    },
  },
  on = tows.handlers({ deliver = count_heads }),
}
