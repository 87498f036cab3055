local chapters = require("chapters")
local lights = require("lights")

local at = lights.frame(-900, 3000)
local LAMPS = { { -100, 0 }, { 950, 650 }, { 900, -650 } }
local BREAKS = 70 -- m/s
local STINGS, STING = 170, 25 -- m, and damage each second

---@param m table
local function lay(m)
  m.lamps = lights.build(m, "site_false_lamp", LAMPS)
  lights.build(m, "site_tooth", { { 150, -900 }, { 1600, 1050 }, { 1550, -1150 }, { -700, 800 } })
  m.load, m.speed = lights.put(m, "lights_bell", at(-1400, -100)), 0
end

---@param m table
local function call_the_swing(m)
  -- The blow has already slowed the bell when its event comes, so its speed is kept from before.
  m.speed, m.goal = m.load.vel:length(), m.lamps[1].pos
  for _, lamp in ipairs(m.lamps) do
    world.effect("ring", lamp, { size = STINGS, colour = lights.RED })
    if player.ship:distance(lamp) < STINGS and not player.ship.disabled then
      world.effect("beam", lamp, { to = player.ship, size = 40, colour = lights.RED })
      player.ship:damage(math.min(STING * chapters.TICK, player.ship.shield + player.ship.armour / 20))
    end
  end
  mission.objective(tr("Swing or throw the bell into a lamp at over {} m/s. Now {}. Lamps left: {}",
    BREAKS, chapters.round(m.speed), #m.lamps))
end

---@param m table
---@param e Event
local function strike(m, e)
  for i, lamp in ipairs(e.ship == m.load and m.lamps or {}) do
    if e.target == lamp and m.speed >= BREAKS then
      lights.crash(lamp.pos, 140)
      world.effect("ring", lamp.pos, { size = 500, colour = lights.AMBER })
      world.remove(table.remove(m.lamps, i))
      if #m.lamps == 0 then
        mission.next()
      elseif #m.lamps == 2 then
        lights.say("sundry", tr("One lamp, in pieces, various. B flat, I think."))
      else
        lights.say("skua", tr("Those are Skua's lamps! Skua stole those himself!"))
      end
      return
    elseif e.target == lamp and lights.is_due(m, "soft", 5) then
      lights.say("sundry", tr("One dent, small. Take it further off, and come in faster."))
    end
  end
end

---@type MissionFile
return lights.chapter({
  system = "nettle", at = at, meet = at(-1150, 100), bar = "lodgings", side = "receiver", dust = 0.08, lay = lay,
}, {
  title = "Lot ninety",
  text = "Skua's three lamps in Nettle are proof against guns, and burn any ship within 170 m. Break each with a \z
    ship's bell at over 70 m/s: run at it, let go and turn away, or swing the bell on a long line.",
  reward = 24000,
  load = 180,
  standing = { guild = 4 },
  objects = { "lights_bell", "site_tooth", "site_false_lamp" },
  offer = {
    after = { "lights_11_paying_guest" },
    talk = {
      { lights_sundry = "Three lamps, armoured, in Nettle. They burn what comes close. I am issued with no weapon, \z
        but I may make reasonable use of unclaimed goods." },
      { lights_sundry = "Lot ninety: one fog bell, bronze, a hundred and eighty tonnes, off a ship that those lamps \z
        drowned. Run at a lamp, let go, and turn away. Afterwards, hang it where it can do its job." },
    },
  },
  stages = {
    { id = "go", objective = "Fly to the bell, in Nettle" },
    {
      id = "swing", retry = true, objective = "Harpoon the bell", mark = { "m.load", "m.lamps" },
      tick = call_the_swing, on = { impact = strike },
    },
    {
      id = "hang", objective = "Bring the bell to rest in the ring, off the rocks",
      tow = "m.load", pos = at(-450, -550), range = 130,
      radio = { { lights_carey = "I'd have done that myself, if he weren't too big to smack. Is Mr Sundry \z
        wrapped up?" } },
    },
    {
      id = "home", objective = "Land on Smith", land = "smith",
      start = function(m) lights.moor(m.load) end,
    },
    {
      id = "end",
      talk = {
        "At the gate a child gives Mr Sundry a badge that says Smith. He looks at it for some time.",
        { lights_sundry = "I was handed in, you know. Gate Nine, the ninth day of the Dark. One infant, in a drawer, \z
          entered under Sundries. Somebody was given a ticket. I took this post in case they should call." },
        { lights_sundry = "Skua will answer with something heavy. Required: one Bollard, and one skipper in a second \z
          tug, obtainable at Haven or Verge Station. Find me in the bar here, or at Last Orders." },
      },
    },
  },
})
