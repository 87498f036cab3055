local chapters = require("chapters")
local far = require("lost_far")
local loads = require("loads")
local lost_ships = require("lost_ships")

local LAMP = vec(-600, 0)
local HEAT, PILOT_LIGHT, FLARE = 1400, 0.015, 1.2 -- m, and the share of a line that each burns in a second
local MOORINGS = { { out = 300, bearing = 0 }, { out = 390, bearing = 27 } } -- m and degrees from the lamp
local MOORING_TIME = 4 -- s
local SHADE = { based_on = "site_shade_small", name = tr_noop("Loose shade"), kind = "pod", mass = 160, armour = 1e5 }

---@param m table
local function lay_out(m)
  m.facing, m.room, m.moored = 7, 200, {}
  m.wreck = far.put(m, "lost_quarter_past", 0, 0, 200)
  m.lamp = far.put(m, { based_on = "site_great_lamp", name = tr_noop("Spare lamp"), radius = 90 }, LAMP.x, LAMP.y).pos
  far.put(m, "site_hull", 380, 20, 90)
  m.first, m.second = far.put(m, SHADE, -250, -750, 20), far.put(m, SHADE, -600, 720, 150)
  m.first_spot = m.lamp + vec(MOORINGS[1].out, 0):rotated(m.facing + MOORINGS[1].bearing)
  m.second_spot = m.lamp + vec(MOORINGS[2].out, 0):rotated(m.facing + MOORINGS[2].bearing)
  m.way_out = m.lamp + vec(HEAT, 0):rotated(m.facing + 30)
  world.heat({ system = m.system, pos = m.lamp, radius = HEAT, rate = PILOT_LIGHT })
  far.ground(m, tr_noop("the spare lamp"), m.lamp, HEAT, 0.18)
end

---Only a fixed hull casts a shadow, so a shade is winched to its place and then exchanged for one.
---@param m table
---@param shade Ship
---@param spot Vector
local function moor(m, shade, spot)
  local heading = (spot - m.lamp):angle() + 90
  m.moored[#m.moored + 1] = { shade = shade, spot = spot, heading = heading, fast_at = world.time + MOORING_TIME }
  player.ship:let_go()
  player.tell("The mooring has the shade.")
end

---@param m table
local function tend(m)
  for _, one in ipairs(m.moored) do
    if one.fast_at and world.time > one.fast_at then
      world.remove(one.shade)
      one.shade, one.fast_at = world.spawn("site_shade_small", { pos = one.spot, heading = one.heading }), nil
    elseif one.fast_at then
      loads.drive(one.shade, (one.spot - one.shade.pos) * 2 - one.shade.vel * 2.5, math.huge)
      far.spin_to(one.shade, chapters.signed(one.heading - one.shade.heading))
    end
  end
  if #m.wreck.tethers > 0 then
    m.flare = m.flare or world.heat({ pos = m.lamp, radius = HEAT, rate = FLARE })
    m.flare_until = world.time + 2
    world.effect("flash", m.lamp, { size = 260, colour = "#ffe0a0" })
    far.hint(m, tr_noop("The lamp flares. Only a line in shadow will last."))
  elseif m.flare and world.time > m.flare_until then
    m.flare:remove()
    m.flare = nil
  end
  -- A heat-proof line needs no shades.
  if m.wreck:distance(m.lamp) > HEAT - 100 then
    if m.flare then
      m.flare:remove()
    end
    mission.go("home")
  end
end

---@type MissionFile
return lost_ships.mission({
  name = "The Quarter Past",
  system = "matins", pos = { -3300, -2200 }, port = "escapement", who = "control",
  reward = 8000, rank = "journeyman", load = 450, pull = 28000,
  prize = "relic_pendulum_wire",
  text = "A clock-winder's tender lies by a lamp that flares whenever she is hooked. Tow two shades to their \z
    moorings, and then bring her out along the shadow.",
  rumour = {
    { name = "The Timekeeper",
      control = "For nine days and four hours, the spare lamp has had a ship beside it. She is foul of its \z
        switch. It flares when she is pulled, and a line lasts 0.8 seconds." },
    { name = "The Timekeeper",
      control = "It will take you two minutes to tow the two shades to their moorings, and one to bring her out \z
        along their shadow, round the end of the old hull. This has taken 21 seconds." },
  },
  lay_out = lay_out,
  stages = far.stages("matins", {
    {
      id = "first", objective = "Tow the first shade to rest in the ring, between the lamp and her",
      tow = "m.first", pos = "m.first_spot", range = 90, tick = tend,
    },
    {
      id = "second", objective = "Tow the second shade to its ring, to widen the shadow",
      tow = "m.second", pos = "m.second_spot", range = 90, tick = tend,
      start = function(m) moor(m, m.first, m.first_spot) end,
    },
    {
      id = "shadow", objective = "Tow her round the north end of the hull to the marker. Keep the line in shadow",
      mark = { "m.wreck", "m.way_out" }, tick = tend,
      start = function(m) moor(m, m.second, m.second_spot) end,
    },
    { id = "home", tow = "m.wreck", to = "eaves" },
  }),
  log = {
    "The log is a list of clocks, each with a tick.",
    "\"Wound Tallow. Wound Lenshouse. Wound the Abbot's, which he overwinds. Haven next, then home Friday. It is \z
      an eight-day clock at home and I wound it last Friday, so I must not be held up.\"",
    "In her locker is half a kilometre of pendulum wire, which takes no notice of heat.",
  },
  endings = {
    none = {
      { name = "The Timekeeper",
        control = "Sister Verity is 60 years and 11 weeks overdue. Her clock has been wound every Friday, by a \z
          sister and then by a niece." },
    },
    home = {
      { name = "Sister Verity",
        trader = "Somebody has been winding it? All that time? Well, they've been doing it wrong, it's four \z
          minutes fast. I'm sorry. Give me a moment." },
    },
    light = {
      { name = "The Timekeeper",
        control = "Sister Verity's entry was closed at 14.06 on the day of the change. Her niece still winds the \z
          clock. It takes her 40 seconds, and she stays for an hour." },
    },
  },
  claims = {
    {
      id = "keep", text = "Keep the wire, for a tow line.",
      keep = true,
      talk = {
        { name = "The Timekeeper",
          control = "It will outlast you by about 900 years." },
      },
    },
    {
      id = "sell", text = "Sell it to the order, for 10,000 cr.",
      pay = 10000, standing = { lamplighters = 3 },
      talk = {
        { name = "The Timekeeper",
          control = "We shall hang it tonight, and know within a century." },
      },
      news = {
        tr_noop("New wire for the pendulum"),
        tr_noop("The Reach's clock has been rehung. It is still eleven seconds ahead of the stars."),
      },
    },
    {
      id = "owner", text = "Give it back to Sister Verity.",
      endings = { "home" }, standing = { lamplighters = 10 },
      talk = {
        { name = "Sister Verity",
          trader = "Good. Now, I'd got as far as Haven." },
      },
      news = {
        tr_noop("Clock-winder resumes round"),
        tr_noop("Sister Verity has called at Haven, and apologised for the delay."),
      },
    },
    {
      id = "kin", text = "Give it to her niece.",
      endings = { "none", "light" }, pay = 3000, standing = { lamplighters = 8 },
      talk = {
        { name = "Her niece",
          dockhand = "I'll put it in the clock case. That's where she'd look." },
      },
      news = {
        tr_noop("Clock wound"),
        tr_noop("A clock at Escapement was wound on Friday, for the 3,140th time since its owner stepped out."),
      },
    },
  },
})
