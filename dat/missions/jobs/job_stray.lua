-- Something light is drifting away from a port with a berth. The first port always has one, for a new pilot.
local jobs = require("jobs")
local sites = require("sites")
local tows = require("tows")

local CHANCE = 0.55
local SPREAD = 130 -- m, of a load that is in several pods

local STRAYS = {
  {
    title = "Lifeboat drill", hull = { based_on = "lifeboat", name = "Drill lifeboat", mass = 30 },
    text = "The lifeboat drill at {} went perfectly. Nobody had read the next page, on getting it back.",
  },
  {
    title = "The post has gone", hull = { based_on = "cargo_pod", name = "Mail pod", mass = 25, radius = 15 },
    count = 2,
    text = "The mail was thrown to the packet, and the packet was late. Two pods of letters are leaving {} unaided. \z
      A pod net or a second line would save a trip.",
  },
  {
    title = "Somebody's knot", hull = { based_on = "scout_wreck", name = "Yard hulk", mass = 80 },
    text = "An apprentice at {} has invented a new knot. Please fetch what it was tied to.",
  },
  {
    title = "Clean sheets", hull = { based_on = "cargo_pod", name = "Laundry pod", mass = 40, radius = 18 },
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

---@param m table
local function set_adrift(m)
  -- A job that was offered before sites were made has its place already.
  if m.haul then
    tows.choose_site(m, 300)
    m.vel = (m.pos - tows.goal_at(m.port)):unit():rotated(math.random(-70, 70)) * m.speed
    sites.open_water(m, tows.goal_at(m.port))
  end
  local strays = { jobs.spawn_load(m, m.hull, m.vel) }
  for place = 2, m.count or 1 do
    strays[place] = jobs.spawn_load({ system = m.system, pos = jobs.around(m.pos, SPREAD) }, m.hull, m.vel)
  end
  m.load = m.count and strays or strays[1]
end

---@type MissionFile
return {
  offer = { at = "board", repeatable = true },
  setup = function(m)
    local here, stray, is_easy = jobs.here(), jobs.pick(STRAYS), jobs.for_beginners()
    if not tows.has_berth(here) and not is_easy or not is_easy and math.random() > CHANCE then
      return false
    end
    m.port, m.system, m.hull, m.count = here.id, here.system, stray.hull, stray.count
    m.haul, m.speed = math.random(2600, 3800), is_easy and math.random(4, 8) or math.random(10, 22)
    local trips = stray.count or 1
    local tow = { system = m.system, load = stray.hull.mass * trips, haul = m.haul + 30 * m.speed }
    tow.premium, tow.slack = 0.6 + 0.4 * trips, (is_easy and 1.4 or 0.8) * (0.2 + 0.8 * trips)
    return tows.terms(tow, { title = stray.title, text = tr(stray.text, here.name) })
  end,
  stages = {
    { hook = "m.load", need = 1, system = "m.system", start = set_adrift },
    { tow = "m.load", to = "m.port" },
  },
  on = tows.handlers(),
}
