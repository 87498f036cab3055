local lights = require("lights")

local at = lights.frame(-1800, 2200)
local RING, CLEAR = at(-900, 300), at(1250, -100)
local SIGHT, ASTERN = 600, 190 -- m at which the packet loses the lamp, and at which she stops short of it
local SPEED = 44 -- m/s
local KNOCKS = 3

---@param m table
local function lay(m)
  lights.build(m, "site_tooth", { { -1350, -450 }, { -350, 790 }, { 500, -690 }, { 100, -800 }, { 60, 860 } })
  lights.build(m, "site_scrap_boom", { { -350, 350, 90 }, { 500, -250, 90 } })
  world.well({ system = m.system, pos = at(-1350, -450), radius = 180, gravity = 45, reach = 620 })
  m.load = lights.put(m, "lights_lamp", at(-1290, -280))
  m.packet = lights.vessel(m, "mule", tr_noop("Prudence"), at(-1200, 560), -30)
  m.knocks = 0
end

---@param m table
local function follow(m)
  local way = m.load.pos - m.packet.pos
  local sees = way:length() < SIGHT
  lights.sail(m.packet, way:unit() * (sees and math.max(0, math.min((way:length() - ASTERN) / 2, SPEED)) or 0))
  if m.packet:distance(CLEAR) < 380 then
    mission.next()
  elseif sees then
    world.effect("beam", m.packet, { to = m.load, size = 12, colour = lights.GREEN })
    mission.objective(tr("Lead the Prudence to the marker. She steers straight at the lamp, so turn wide. \z
      Knocks: {} of {}", m.knocks, KNOCKS))
  else
    mission.objective(tr("She has lost the lamp. Bring it back within {} m of her", SIGHT))
  end
end

---@param m table
---@param e Event
local function knock(m, e)
  if e.ship == m.packet and e.target.fixed and lights.is_due(m, "knock", 6) then
    m.knocks = m.knocks + 1
    m.packet:say(tr("Prudence. That was something. Is the lamp quite sure?"))
    if m.knocks >= KNOCKS then
      mission.fail(tr("The Prudence is holed. She cuts every corner that the lamp does, so swing it wider."))
    end
  end
end

---@type MissionFile
return lights.chapter({ system = "tangle", at = at, meet = at(-1050, 100), lay = lay }, {
  title = "One lamp, green",
  text = "The mail packet Prudence is stopped among rocks in Tangle, blind. Pull a fallen lamp off its rock, and tow \z
    it ahead of her. She will steer straight at it. A Capstan is advised.",
  reward = 14000,
  load = 120,
  standing = { guild = 3 },
  objects = { "lights_lamp", "site_tooth", "site_scrap_boom" },
  offer = {
    rank = "journeyman",
    talk = {
      "A grey man is tying a label to his own umbrella.",
      { lights_sundry = "Sundry, Receiver of Wreck. Whatever is found in the Snarl comes to me until it is claimed. \z
        One tug pilot, journeyman, apparently sound?" },
      { lights_sundry = "In Tangle: one mail packet, lost. One lamp, Guild, pushed off its mooring. Pick up the \z
        second \z
        and tow it in front of the first. A ship in fog will follow a green lamp anywhere. Hence my office." },
      { lights_sundry = "The Wreckers will let you by. Their lamp-keeper has always passed anyone who carries my \z
        label. Reason: not known." },
    },
  },
  stages = {
    { id = "go", objective = "Fly to the fallen lamp, in Tangle" },
    {
      id = "lift", retry = true, objective = "Pull the lamp off the rock, and bring it to the ring by the Prudence",
      tow = "m.load", pos = RING, range = 170,
      radio = { { lights_sundry = "One rock, attractive. Climb straight away from it." } },
    },
    {
      id = "lead", objective = "Lead the Prudence to the marker", mark = { "m.load", "m.goal" }, tick = follow,
      resume = function(m) m.load:place({ pos = RING }) end,
      start = function(m) m.goal = CLEAR end,
      on = { impact = knock },
      radio = {
        { control = "Prudence. Green lamp seen. Following. Nine tonnes of mail, no radar. Out.", name = "Prudence" },
        { lights_sundry = "Two walls, scrap. Take the lamp well past the end of each before you turn." },
      },
    },
    {
      id = "home", objective = "Report to Mr Sundry at Last Orders, in Gallows", land = "last_orders",
      start = function(m) lights.moor(m.load) lights.sail(m.packet, { 0, 0 }) m.packet:hold() end,
      radio = {
        { control = "Prudence. Stars in sight. Obliged. Out.", name = "Prudence" },
        { lights_carey = "That was nicely carried, chick. I'd had my eye on her. Come and see me when he's paid you." },
      },
    },
    {
      id = "end",
      talk = {
        { lights_sundry = "One packet, entire. I have never had one of those. There is no column for it." },
        "At the far end of the table a large old woman is cutting up a pirate's dinner for him. She does not look at \z
          Mr Sundry, and it takes all of her attention.",
      },
    },
  },
})
