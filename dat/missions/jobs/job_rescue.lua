-- A ship has broken down in this system or the next, and wants a tow to the nearest yard.
local jobs = require("jobs")
local sites = require("sites")
local tows = require("tows")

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

local HAZARDS = { "venting", "sloshing", "fragile", "runaway" }
local HAZARD_CHANCE = 0.5

---@param m table
local function break_down(m)
  -- A job that was offered before sites were made has its place already.
  if m.haul then
    local is_local = m.system == world.port(m.port).system
    local from = is_local and tows.goal_at(m.port) or vec(0, 0)
    sites.choose(m, from, 300)
    sites.open_water(m, from)
  end
  m.load = jobs.spawn_load(m, m.hull, jobs.around({ x = 0, y = 0 }, 4))
  if m.hazard then
    m.load:add_find("find_" .. m.hazard)
    m.load:reveal()
  end
end

---@type MissionFile
return {
  offer = { at = "board", repeatable = true },
  standing = { traders = 1 },
  setup = function(m)
    local hull, trouble = jobs.pick(HULLS), jobs.pick(TROUBLES)
    local port, jumps = tows.set_up_near_yard(m, 3600, 4800)
    if not port then
      return false
    end
    -- The board can tell that a load is too heavy only if it has to be jumped.
    local chart, tow_jumps = world.chart(port.system), 0
    if hull.mass > 1000 then
      chart, tow_jumps = world.chart(jobs.pick(chart.links) or chart.id), 1
      m.system, m.haul, jumps = chart.id, 2500, world.jumps(world.system)[chart.id]
    end
    m.thanks, m.hull = trouble[2], { based_on = hull.id, name = jobs.ship_name(), mass = hull.mass }
    m.hazard = math.random() < HAZARD_CHANCE and jobs.pick(HAZARDS) or nil
    local text = tr(trouble[1], hull.name, m.hull.name, chart.name)
    return tows.terms({
      system = chart.id, jumps = jumps, tow_jumps = tow_jumps, load = hull.mass, haul = m.haul,
      knack = m.hazard and 8 or 0,
    }, {
      title = tr(jobs.pick(TITLES), m.hull.name),
      text = m.hazard and tr("{} Beware: {}.", text, tr_inline(assert(world.def("outfits", "find_" .. m.hazard)).name))
        or text,
    })
  end,
  stages = {
    { hook = "m.load", system = "m.system", start = break_down },
    { tow = "m.load", to = "m.port", start = function(m) player.tell(tr("{}: {}", m.load.name, m.thanks)) end },
  },
  on = tows.handlers(),
}
