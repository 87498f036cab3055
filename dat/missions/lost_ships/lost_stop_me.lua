local chapters = require("chapters")
local far = require("lost_far")
local lost_ships = require("lost_ships")

local LAMP = vec(-660, 0)
local HEAT, RATE = 1500, 0.4 -- m, and the share of a line that it burns in a second
local VANES, ORBIT, TURN = 3, 380, 2.4 -- The vanes go round at this many m out, and degrees a second.
local FRAME = 0.1 -- s between moves of the vanes
local WALL, WALL_FROM, WALL_TO = 1000, -130, 70 -- m from the lamp, and the bearings of its first and last hulls
local MELTS_IN, SETS_IN = 10, 40 -- s of light, and of shade

---@param m table
local function lay_out(m)
  m.facing, m.room, m.melt, m.vanes, m.turned = 47, 250, 0, {}, -75
  m.wreck = far.put(m, "lost_stop_me", 0, 0, 80)
  m.lamp = far.put(m, "site_great_lamp", LAMP.x, LAMP.y).pos
  far.put(m, { based_on = "site_shade", name = tr_noop("Shade"), radius = 130 }, -170, 0, 90)
  for bearing = WALL_FROM, WALL_TO, 25 do
    local pos = LAMP + vec(WALL, 0):rotated(bearing)
    far.put(m, { based_on = "site_ribs", name = tr_noop("Wall"), radius = 215 }, pos.x, pos.y, bearing + 90)
  end
  for place = 1, VANES do
    local bearing = m.turned + place * 360 / VANES
    local pos = LAMP + vec(ORBIT, 0):rotated(bearing)
    m.vanes[place] = far.put(m, "lost_stop_me_vane", pos.x, pos.y, bearing + 90)
  end
  m.way_out = m.lamp + vec(WALL, 0):rotated(m.facing + WALL_TO + 30)
  world.heat({ system = m.system, pos = m.lamp, radius = HEAT, rate = RATE })
  far.ground(m, tr_noop("the turning lamp"), m.lamp, HEAT, 0.18)
end

---Only a fixed hull casts a shadow, and nothing moves one, so each vane is made afresh a little further on.
---@param m table
local function turn_vanes(m)
  mission.timer(FRAME, "vanes")
  local passed = world.time - (m.turned_at or world.time)
  m.turned_at = world.time
  if world.system == m.system and not player.port then
    m.turned = m.turned + TURN * passed
    for place, vane in ipairs(m.vanes) do
      local bearing = m.facing + m.turned + place * 360 / VANES
      local pos = m.lamp + vec(ORBIT, 0):rotated(bearing)
      world.remove(vane)
      m.vanes[place] = world.spawn("lost_stop_me_vane", { pos = pos, heading = bearing + 90 })
    end
  end
end

---@param m table
local function keep_cool(m)
  local light = world.exposure(m.wreck.pos) > 0 and 1 or 0
  m.melt = math.max(m.melt + chapters.TICK * (light * world.fragility / MELTS_IN - (1 - light) / SETS_IN), 0)
  local melted = chapters.round(100 * m.melt)
  if m.melt >= 1 then
    mission.fail("She has melted, and is coming out at the seams.")
  elseif m.wreck:distance(m.lamp) > HEAT - 200 then
    mission.next()
  elseif light > 0 then
    mission.objective(tr("Get her into a shadow: {}% melted", melted))
  elseif m.wreck:distance(m.pos) < 150 then
    chapters.once_hooked(m.wreck, tr("Wait for a moving shadow, and tow her anticlockwise inside it. Light burns rope"))
  else
    mission.objective(tr("Keep pace with the shadow, and follow it out to the marker: {}% melted", melted))
  end
end

---@type MissionFile
return lost_ships.mission({
  name = "The Stop Me and Buy One",
  system = "snuff", pos = { 4150, -1817 }, port = "outermost", who = "miner",
  reward = 7500, rank = "journeyman", load = 380, pull = 28000,
  prize = "relic_van_chimes",
  text = "An ice-cream boat lies in a patch of shade beside a turning lamp. Tow her round inside the shadow of a \z
    vane, and out past the end of the wall, before she melts.",
  rumour = {
    { name = "Keeper Obed",
      miner = "Somebody's come! Forty years we've aired that bed. She's out east by the turning lamp, playing a \z
        little tune. Will you have more tea? You're sure?" },
    { name = "Keeper Obed",
      miner = "She can't bear the light, and nor will your line. Wait for a vane's shadow, and walk her round in \z
        it, anticlockwise, as far as the end of the wall. Do you suppose they'll want one pillow or two?" },
  },
  lay_out = lay_out,
  stages = far.stages("snuff", {
    {
      id = "walk", objective = "Hook her in the shade. When a vane's shadow comes, tow her anticlockwise inside it",
      mark = { "m.wreck", "m.way_out" }, tick = keep_cool, start = turn_vanes, timers = { vanes = turn_vanes },
    },
    { id = "home", tow = "m.wreck", to = "outermost" },
  }),
  log = {
    "The freezer has held. The log is on the back of a price list.",
    "\"Boy at Tern a penny short for a cornet. Told him no, rules are rules. Have thought about it since Verge. \z
      Turning back after this jump, it's only two days.\"",
    "There is a cornet standing ready in the rack. Over it are the chimes, to which anything small comes running.",
  },
  endings = {
    none = {
      { name = "Keeper Obed",
        miner = "Nobody aboard? No. Well, she may be following on. I'll leave the bed as it is. There's a great- \z
          nephew in the trade, if you thought of him." },
    },
    home = {
      { name = "Mrs Fiorelli",
        trader = "I found him. He's sixty-seven, he's a magistrate, he doesn't remember it at all. I made him eat \z
          it. Now, who has my chimes?" },
    },
    light = {
      { name = "Keeper Obed",
        miner = "So nobody will be coming. I've had that from Ninth, in writing. I'll just air it the once more. \z
          There's a great-nephew, if you thought of him." },
    },
  },
  claims = {
    {
      id = "keep", text = "Keep the chimes.",
      keep = true,
      talk = {
        { name = "Keeper Obed",
          miner = "Play it as you go, would you? It's nice to hear something getting further away. It means it \z
            was here." },
      },
    },
    {
      id = "sell", text = "Sell them to the keepers, for 9,000 cr.",
      pay = 9000, standing = { lamplighters = 4 },
      talk = {
        { name = "Keeper Obed",
          miner = "We'll point them outward! If there's anyone there, that'll fetch them." },
      },
      news = {
        tr_noop("Outermost takes up music"),
        tr_noop("The last lamp now plays a tune. So far it has attracted eleven small rocks."),
      },
    },
    {
      id = "owner", text = "Give them back to Mrs Fiorelli.",
      endings = { "home" }, standing = { traders = 10 },
      talk = {
        { name = "Mrs Fiorelli",
          trader = "Good. And from now on, a penny short is near enough." },
      },
      news = {
        tr_noop("Queue at Ninth"),
        tr_noop("An ice-cream boat is trading at the prices of sixty years ago, or a penny less."),
      },
    },
    {
      id = "kin", text = "Send them to her great-nephew, with the log.",
      endings = { "none", "light" }, pay = 3000, standing = { traders = 8 },
      talk = {
        { name = "A Fiorelli",
          dockhand = "Tern, was it? We don't know which boy. We'd better do all of them." },
      },
      news = {
        tr_noop("Free cornets at Tern"),
        tr_noop("Every man on Tern over sixty-five has been handed an ice cream. No reason was given."),
      },
    },
  },
})
