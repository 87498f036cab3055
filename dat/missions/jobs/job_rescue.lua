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

local TITLES = { tr_noop("Rescue the {}"), tr_noop("A tow for the {}"), tr_noop("Bring in the {}") }

-- What the board says of the hull, its name and its system, and what the skipper says once the line is on.
local TROUBLES = {
  {
    tr_noop("The {} {} has lost her drive in {}. The engineer found a part left over, and now knows what it did."),
    tr_noop("Much obliged. The engineer would thank you too, but he is thinking about what he has done."),
  },
  {
    tr_noop("The {} {} is out of fuel in {}. Her skipper wishes it known that the gauge says otherwise."),
    tr_noop("It still says a quarter. Come and look, if you like."),
  },
  {
    tr_noop("The {} {} is dark in {}. All aboard are well, in one cabin, wearing everything that they own."),
    tr_noop("Is that a line? Oh, you lovely thing. Somebody wake Gran."),
  },
  {
    tr_noop("The {} {} does not need help, says her master, adrift in {}. This notice was placed by his wife."),
    tr_noop("I had it very nearly fixed. But since you are here."),
  },
  {
    tr_noop("The {} {} put out a galley fire in {} by opening a door. The main fuse went out with it."),
    tr_noop("Thank you. We would offer you supper, but it is some way behind us."),
  },
  {
    tr_noop("The {} {} missed a payment, and the bank has switched her off in {}. The cheque is aboard."),
    tr_noop("Eleven years, and one day late. Pull as hard as you like. It is their paint."),
  },
  {
    tr_noop("The {} {} is stopped in {}. Vane Salvage has quoted for the tow, and the crew would sooner walk."),
    tr_noop("You are not purple. Good. Carry on."),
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
      title = tr(jobs.pick(TITLES), m.hull.name),
      text = tr(trouble[1], hull.name, m.hull.name, chart.name),
    })
  end,
  stages = {
    {
      hook = "m.load",
      system = "m.system",
      start = function(m) m.load = jobs.spawn_load(m, m.hull, jobs.around({ x = 0, y = 0 }, 4)) end,
    },
    { tow = "m.load", to = "m.port", start = function(m) player.tell(tr("{}: {}", m.load.name, m.thanks)) end },
  },
  on = { abort = jobs.tidy },
}
