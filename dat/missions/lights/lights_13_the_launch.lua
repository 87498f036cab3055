local chapters = require("chapters")
local lights = require("lights")

local at = lights.frame(-2000, 2400)
local STREETS = { { -200, -110, 90 }, { -200, -330, 90 }, { 900, 110, 90 }, { 900, 330, 90 } }
local WAYS = { at(-200, 230), at(900, -230) }
local BASIN = at(1950, -100)

---@param m table
local function lay(m)
  world.current({ system = m.system, pos = at(-2000, 0), to = at(1200, 0), radius = 620, vel = { 44, 0 }, drag = 0.22 })
  m.streets = lights.build(m, "lights_terrace", STREETS)
  lights.build(m, "site_false_lamp", { { -1500, 720 }, { -1500, -720 }, { -600, 760 }, { 400, -760 } })
end

---@param m table
local function call_the_swerve(m)
  local x = m.load.pos.x
  if x < WAYS[1].x + 130 then
    m.goal = WAYS[1]
    mission.objective(tr("You cannot stop her. Pull her to her left, past the first houses: {} m to run",
      chapters.round(math.max(WAYS[1].x - x, 0))))
  elseif x < WAYS[2].x + 200 then
    m.goal = WAYS[2]
    mission.objective(tr("Now pull her across to her right, past the second houses: {} m to run",
      chapters.round(math.max(WAYS[2].x - x, 0))))
  else
    mission.next()
  end
end

---@param m table
---@param e Event
local function hit(m, e)
  for _, street in ipairs(e.ship == m.load and m.streets or {}) do
    if e.target == street then
      mission.fail(tr("She hit the houses. Pull straight across the current, and have your skipper pull too."))
    end
  end
end

---@type MissionFile
return lights.chapter({
  system = "scuttle", at = at, meet = at(-1750, 330), bar = "smith", side = "receiver", dust = 0.04, lay = lay,
}, {
  title = "God bless her",
  text = "Skua is launching 8,000 t of welded hulls down a current in Scuttle, at the Wreckers' own houses. She \z
    cannot be stopped. With your skipper, pull her left of the first row and right of the second. A Bollard is \z
    advised.",
  reward = 40000,
  pull = 65000,
  crew = 1,
  standing = { guild = 4, wreckers = 10 },
  objects = { "lights_halves", "lights_terrace", "site_false_lamp" },
  offer = {
    after = { "lights_12_the_bell" },
    talk = {
      { lights_sundry = "I have offered the Wreckers a pardon, one, general, if the lamps go out. Two streets in \z
        Scuttle have signed. Skua is launching a ship at them." },
      { lights_sundry = "Eight thousand tonnes, both halves sterns. Do not try to stop her. Pull sideways, with your \z
        skipper: to her left for the first street, and then at once to her right." },
    },
  },
  stages = {
    { id = "go", objective = "Fly to the head of the slip, in Scuttle" },
    {
      id = "swerve", retry = true, objective = "Harpoon her", mark = { "m.load", "m.goal" },
      start = function(m) m.load, m.goal = lights.put(m, "lights_halves", at(-2050, -120)), WAYS[1] end,
      tick = call_the_swerve, on = { impact = hit },
      radio = { { lights_skua = "Skua names this ship Second Thoughts. Let everybody have some." } },
    },
    {
      id = "stop", objective = "Order your skipper to brake, and bring her to rest in the ring",
      tow = "m.load", pos = BASIN, range = 260,
      radio = { { lights_sundry = "Houses, sixteen, intact. Washing, one line, carried away." } },
    },
    {
      id = "home", objective = "Land at Cut and Shut", land = "cut_and_shut",
      start = function(m) lights.moor(m.load) end,
    },
    {
      id = "end",
      talk = {
        "The rest of the Wreckers sign that evening. Mother Carey comes last, and takes a long time over it, looking \z
          at the top of Mr Sundry's head.",
        { lights_carey = "You'll be wanting the Kettle, then. It's what makes the fog. It's got loose, and it's hot, \z
          so you let the tug do it. You've a double crown. You always had." },
        { lights_sundry = "One remark, further. To the bar, please." },
      },
    },
  },
})
