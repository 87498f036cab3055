-- A ship has broken down in this system or the next, and wants a tow to this port.
local jobs = require("jobs")

local HULLS = {
  { id = "coracle", name = "Coracle", mass = 25 },
  { id = "petrel", name = "Petrel", mass = 30 },
  { id = "mule", name = "Mule", mass = 180 },
  { id = "mule", name = "Mule", mass = 200 },
  { id = "auger", name = "Auger", mass = 300 },
  { id = "wherry", name = "Wherry", mass = 450 },
  { id = "barge", name = "Barge", mass = 1500 },
  { id = "halcyon", name = "Halcyon", mass = 1900 },
  { id = "collier", name = "Collier", mass = 5600 },
}

-- What the board says, and what the skipper says once the line is on.
local TROUBLES = {
  {
    "The {hull} {name} has lost her drive in {system}. The engineer found a part left over, and now knows what it did.",
    "Much obliged. The engineer would thank you too, but he is thinking about what he has done.",
  },
  {
    "The {hull} {name} is out of fuel in {system}. Her skipper wishes it known that the gauge says otherwise.",
    "It still says a quarter. Come and look, if you like.",
  },
  {
    "The {hull} {name} is dark in {system}. All aboard are well, in one cabin, wearing everything that they own.",
    "Is that a line? Oh, you lovely thing. Somebody wake Gran.",
  },
  {
    "The {hull} {name} does not need help, says her master, adrift in {system}. This notice was placed by his wife.",
    "I had it very nearly fixed. But since you are here.",
  },
  {
    "The {hull} {name} put out a galley fire in {system} by opening a door. The main fuse went out with it.",
    "Thank you. We would offer you supper, but it is some way behind us.",
  },
  {
    "The {hull} {name} missed a payment, and the bank has switched her off in {system}. The cheque is aboard.",
    "Eleven years, and one day late. Pull as hard as you like. It is their paint.",
  },
  {
    "The {hull} {name} is stopped in {system}. Vane Salvage has quoted for the tow, and the crew would sooner walk.",
    "You are not purple. Good. Carry on.",
  },
}

---@type MissionFile
return {
  offer = { at = "board", repeatable = true },
  standing = { traders = 1 },
  setup = function(m)
    local hull, trouble = jobs.pick(HULLS), jobs.pick(TROUBLES)
    local chart, jumps = jobs.find_system(hull.mass > 1000 and 1 or 0, 1)
    if not chart then
      return false
    end
    m.port, m.system, m.thanks = player.port, chart.id, trouble[2]
    m.hull = { based_on = hull.id, name = jobs.ship_name(), mass = hull.mass }
    m.pos = jobs.clear_spot(chart, { x = 0, y = 0 }, math.random(2000, 3000))
    return jobs.terms({ system = chart.id, jumps = jumps, tow_jumps = jumps, load = hull.mass, by_hand = 8 }, {
      title = jobs.pick({ "Rescue the ", "A tow for the ", "Bring in the " }) .. m.hull.name,
      text = jobs.fill(trouble[1], { hull = hull.name, name = m.hull.name, system = chart.name }),
    })
  end,
  stages = {
    {
      hook = "m.load",
      system = "m.system",
      start = function(m) m.load = jobs.spawn_load(m, m.hull, jobs.around({ x = 0, y = 0 }, 4)) end,
    },
    { tow = "m.load", to = "m.port", start = function(m) player.tell(m.load.name .. ": " .. m.thanks) end },
  },
  on = { abort = jobs.tidy },
}
