-- A barge in orbit is far too heavy to lift. Pulled along its path, it climbs by itself.
local scenes = require("encounter_scenes")

local CORE, ORBIT, FREE = 130, 420, 950 -- m from the middle of the well
local GRAVITY = 13 -- m/s² in that orbit
local LADEN, LIGHT = 0.8, 1.5 -- m/s² that the player's tug can give the barge, whichever tug it is
local LEAD = 1500 -- m from the barge to the marker
local FORFEIT = 0.4 -- of the fee

---@param m table
local function put_in_orbit(m)
  scenes.begin(m, 2100, tr("the well"))
  m.centre = scenes.at(m, 1150, 0)
  m.core = world.spawn({ based_on = "site_core_gilt", radius = CORE }, { pos = m.centre })
  world.well({ pos = m.centre, radius = ORBIT / 2, gravity = 4 * GRAVITY, reach = 2000 })
  local pos = m.centre + scenes.way(m, 0, ORBIT)
  local speed = math.sqrt(world.pull(pos):length() * ORBIT)
  m.load = scenes.spawn(m, {
    based_on = "dumb_barge", name = tr_noop("Liquid Asset"), radius = 55, armour = 20000,
    mass = player.ship.thrust / (m.dumped and LIGHT or LADEN),
  }, pos, { vel = scenes.way(m, -speed, 0) })
  if m.dumped then
    mission.adjust(tr("Bullion thrown overboard"), -math.floor(FORFEIT * mission.reward))
  end
end

---@param m table
local function climb(m)
  local height = m.load:distance(m.centre)
  -- The HUD's pointer leads to this marked point.
  m.lead = m.load.pos + m.load.vel:unit() * LEAD
  if height > FREE then
    scenes.farewell(m.load, m.dumped and tr("Out, and empty. I shall describe it as a long-term deposit.")
      or tr("Out, with every bar aboard. Nothing of ours has gone up like that in years."))
    mission.finish()
  elseif height < CORE + m.load.radius + 10 then
    mission.fail("The barge went down, as investments may.")
  else
    mission.objective(tr("Get ahead of the barge, and pull the way that it is going. Height: {} m of {} m",
      height // 10 * 10, FREE))
  end
end

return scenes.mission("going_round", "trader", 2800, {
  title = "Going round again",
  text = "My bullion barge has been circling a well since Thursday. No tug can lift her. Pull her forwards, along \z
    her orbit, and she'll climb by herself. I'm told that it's like interest.",
  deadline = 300,
  standing = { traders = 2 },
  objects = { "site_core_gilt", "dumb_barge" },
  stages = {
    {
      id = "terms",
      talk = { { trader = "I could throw the gold out. She'd come up twice as easily, but I could only pay you three \z
        fifths." } },
      choices = { { text = "Keep it aboard.", id = "keep" }, { text = "Throw it out.", id = "dump" } },
      on = {
        answer = function(m, e)
          m.dumped = e.choice == "dump"
          mission.next()
        end,
      },
    },
    { id = "hook", objective = "Match speed with the barge, and put a line on it", hook = "m.load",
      start = put_in_orbit },
    { id = "climb", objective = "Pull the barge along its orbit", mark = { "m.load", "m.lead" }, tick = climb },
  },
})
