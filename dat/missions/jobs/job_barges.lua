-- A string of barges lies among rocks, and all of it must go through the berth.
local jobs = require("jobs")
local sites = require("sites")
local tows = require("tows")
local wrecks = require("wrecks")

local SITE = 1150 -- m
local BARGE = "dumb_barge"

-- In each text, {1} is the yard and {2} is the number of barges.
local CASES = {
  {
    title = "Follow my leader",
    text = "{2} barges of gravel for {1}. Their tug's skipper has retired, without mentioning it, half-way.",
  },
  {
    title = "The empties",
    text = "{1} wants its {2} empties back. There is a deposit on them.",
  },
  {
    title = "A string of onions",
    text = "{2} barges of onions for {1}, left among the rocks to ripen. They have.",
  },
  {
    title = "The floating fair",
    text = "The fair is due at {1}, in {2} barges. The last one has the coconuts, and takes corners badly.",
  },
}

---@param m table
local function moor_string(m)
  tows.choose_site(m, SITE)
  local ahead = (tows.goal_at(m.port) - m.pos):unit():rotated(math.random(-80, 80))
  m.load = world.spawn(BARGE, { system = m.system, pos = m.pos, heading = ahead:angle() })
  m.string = wrecks.couple(m.load, m.count - 1)
  sites.rock_garden(m, { from = m.pos + ahead * 150, to = m.string[m.count].pos, radius = 0 }, SITE, math.random(7, 11))
  sites.hard_place(m, tr("the narrows"), SITE)
end

---@type MissionFile
return {
  offer = { at = "board", repeatable = true, chance = 0.4, cooldown = tows.REST },
  setup = function(m)
    local case = jobs.pick(CASES)
    local port, jumps = tows.set_up_near_yard(m, 3800, 4600)
    if not port then
      return false
    end
    m.count = math.random(3, 5)
    local mass = m.count * tows.wreck_def(BARGE).mass
    local tow = { system = m.system, jumps = jumps, load = mass, haul = m.haul + 400, knack = 4 * m.count }
    tow.slack = 0.85
    return tows.terms(tow, {
      title = case.title,
      text = tr("{} Pull the whole string through the berth. A bridle steadies the leader.",
        tr(case.text, port.name, m.count)),
    })
  end,
  stages = {
    {
      id = "hook", hook = "m.load", system = "m.system", start = moor_string,
      objective = "Harpoon the leading barge, from ahead of it",
    },
    {
      id = "tow", tow = "m.string", to = "m.port", keys = { "thrust" },
      objective = "Pull steadily and turn wide. Keep going through the berth until the last barge is in",
    },
  },
  -- A string is work enough in a calm berth.
  on = tows.handlers({}, { calm = true }),
}
