-- Something light is drifting away from this port. The first port always has one, for a new pilot.
local jobs = require("jobs")

local CHANCE = 0.3

local STRAYS = {
  {
    title = "Lifeboat drill", hull = { based_on = "lifeboat", name = "Drill lifeboat", mass = 30 },
    text = "The lifeboat drill at {} went perfectly. Nobody had read the next page, on getting it back.",
  },
  {
    title = "The post has gone", hull = { based_on = "cargo_pod", name = "Mail pod", mass = 12, radius = 15 },
    text = "The mail was thrown to the packet, and the packet was late. A week of letters is leaving {} unaided.",
  },
  {
    title = "Somebody's knot", hull = { based_on = "scout_wreck", name = "Yard hulk", mass = 80 },
    text = "An apprentice at {} has invented a new knot. Please fetch what it was tied to.",
  },
  {
    title = "Clean sheets", hull = { based_on = "cargo_pod", name = "Laundry pod", mass = 15, radius = 15 },
    text = "Every sheet from the infirmary at {} is in one pod, and there it goes. Matron is at the window.",
  },
  {
    title = "The painters' hut", hull = { based_on = "lifeboat", name = "Painters' hut", mass = 40 },
    text = "The painters' hut has come adrift from {}. The painters are in it, on an hourly rate, and calm.",
  },
  {
    title = "Lot 114", hull = { based_on = "hulk", name = "Auction lot", mass = 160 },
    text = "Lot 114 was sold at {} as lying at berth six. The auctioneer would like that to be true by teatime.",
  },
  {
    title = "A tank of soup", hull = { based_on = "fuel_tank", name = "Soup tank", mass = 60 },
    text = "The canteen at {} keeps its stock outside, where it is cold. Somebody has left the gate open.",
  },
}

---@type MissionFile
return {
  offer = { at = "board", repeatable = true },
  setup = function(m)
    if not jobs.for_beginners() and math.random() > CHANCE then
      return false
    end
    local here, stray = jobs.here(), jobs.pick(STRAYS)
    m.port, m.system, m.hull = here.id, here.system, stray.hull
    m.pos = jobs.clear_spot(world.chart(m.system), here.pos, math.random(1000, 1700))
    local speed = jobs.for_beginners() and math.random(6, 12) or math.random(15, 35)
    m.vel = jobs.toward({ x = 0, y = 0 }, { x = m.pos.x - here.pos.x, y = m.pos.y - here.pos.y }, speed)
    return jobs.terms({ system = m.system, load = stray.hull.mass, slack = 2 }, {
      title = stray.title,
      text = tr(stray.text, here.name),
    })
  end,
  stages = {
    { hook = "m.load", system = "m.system", start = function(m) m.load = jobs.spawn_load(m, m.hull, m.vel) end },
    { tow = "m.load", to = "m.port" },
  },
  on = { abort = jobs.tidy },
}
