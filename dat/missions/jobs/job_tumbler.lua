-- A wreck is spinning on a stuck gyro, and must be stopped before it can be brought in.
local jobs = require("jobs")
local sites = require("sites")
local tows = require("tows")

local SITE = 1100 -- m
local RIM_SPEED = 48 -- m/s, at most
local LOOK = 0.25 -- s

-- In each text, {} is the yard.
local CASES = {
  {
    title = "Stop the ferry", wreck = "wreck_ferry",
    text = "A ferry off {} has been going round since Tuesday. The timetable calls it a circular service.",
  },
  {
    title = "A wreck in a spin", wreck = "wreck_survey",
    text = "A survey ship off {} has now surveyed the same view four million times.",
  },
  {
    title = "The dredger is winning", wreck = "wreck_dredger",
    text = "The cutter of a dredger off {} has jammed, so the ship is going round instead.",
  },
  {
    title = "Dizzy work", wreck = "wreck_trawler",
    text = "People at {} who look out of the window are being sick. It is the trawler. Please make it stop.",
  },
  {
    title = "Turn of the tug", wreck = "wreck_tug",
    text = "The last tug that {} sent to stop a tumbler did stop it, in a way. Now stop the tug.",
  },
}

---@param m table
local function set_spinning(m)
  tows.choose_site(m, SITE)
  local radius = tows.wreck_def(m.wreck).radius
  local spin = math.deg(RIM_SPEED / radius) * (0.8 + 0.2 * math.random()) * jobs.pick({ 1, -1 })
  m.load = tows.spawn_wreck(m, { hazard = "tumbling", spin = spin })
  sites.rock_garden(m, { from = m.pos, to = m.pos, radius = radius + 120 }, SITE, math.random(5, 8))
  sites.hard_place(m, tr("the tumbler's ground"), SITE)
  sites.dust(m, SITE)
end

---@param m table
local function watch_spin(m)
  for _, find in ipairs(m.load.finds) do
    if find.id == "find_tumbling" then
      mission.timer(LOOK, "look")
      return
    end
  end
  mission.next()
end

---@type MissionFile
return {
  offer = { at = "board", repeatable = true, chance = 0.45, cooldown = tows.REST },
  setup = function(m)
    local case = jobs.pick(CASES)
    local port, jumps = tows.set_up_near_yard(m, 3800, 4800)
    if not port then
      return false
    end
    m.wreck = case.wreck
    local mass = tows.wreck_def(m.wreck).mass
    return tows.terms({ system = m.system, jumps = jumps, load = mass, haul = m.haul, knack = 16 }, {
      title = case.title,
      text = tr("{} Stop its spin with your line, and bring it in. A bridle helps.", tr(case.text, port.name)),
    })
  end,
  stages = {
    {
      id = "hook", hook = "m.load", system = "m.system", start = set_spinning,
      objective = "Harpoon the tumbler from well back, with your nose pointing away",
    },
    {
      id = "tame", mark = { "m.load" }, keys = { "thrust", "pay_out" },
      objective = "It winds your line in. Thrust away from it, and keep pulling until its gyro seizes",
      start = watch_spin, timers = { look = watch_spin },
    },
    { id = "tow", tow = "m.load", to = "m.port" },
  },
  on = tows.handlers({
    destroyed = function(m, e) if e.ship == m.load then mission.fail("It has stopped, in several directions.") end end,
  }),
}
