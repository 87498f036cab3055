local chapters = require("chapters")
local far = require("lost_far")
local loads = require("loads")
local lost_ships = require("lost_ships")

local CORE = -1900 -- m along the way out
local FALL, STOPPED = 20, 6 -- m/s
local AIMED, STEADY = 15, 3 -- degrees, and degrees a second
local GYROS = 0.2 -- the share of her spin that they take off in a second
local BURN, BURN_TIME = 7, 10 -- m/s² and s

---@param m table
local function lay_out(m)
  m.facing, m.room = 25, 150
  m.wreck, m.core = far.put(m, "lost_michaelmas", 0, 0, 165), far.put(m, "site_core_slate", CORE, 0)
  m.roads = far.at(m, 1250, 0)
end

---The well is made only now, so that she does not fall while she is being looked for.
---@param m table
local function let_fall(m)
  world.well({ system = m.system, pos = m.core.pos, radius = 1800, gravity = 2.8, reach = 2900 })
  far.ground(m, tr_noop("the core"), m.core.pos, 2200, 0.08)
  m.wreck:place({ vel = vec(-FALL, 0):rotated(m.facing) })
end

---@param m table
---@return integer height Metres above the core.
local function sound(m)
  local height = m.wreck:distance(m.core) - m.core.radius - m.wreck.radius
  if height < 0 then
    mission.fail("She has struck the core.")
  end
  return chapters.round(height)
end

---@param m table
local function brake(m)
  local falling = m.wreck.vel:dot((m.core.pos - m.wreck.pos):unit())
  mission.objective(tr("Hook her, order Brake, and pull away from the core: falling at {} m/s, {} m up",
    chapters.round(falling), sound(m)))
  if falling < STOPPED and chapters.line_on(m.wreck) then
    mission.next()
  end
end

---@param m table
local function swing(m)
  local wreck = m.wreck
  local off = math.abs(chapters.signed((m.roads - wreck.pos):angle() - wreck.heading))
  chapters.stow_bridle(m)
  loads.twist(wreck, loads.torque_for(wreck, -wreck.spin * GYROS))
  mission.objective(tr("Leave the crew on Brake. Hook her white bow, and haul it round to the marker: {}° off, {} m up",
    chapters.round(off), sound(m)))
  if off < AIMED and math.abs(wreck.spin) < STEADY then
    mission.next()
  end
end

---@param m table
local function light(m)
  chapters.rig_bridle(m)
  player.ship:let_go()
  m.out_at = world.time + BURN_TIME
  player.tell("Her engine has caught. Stand clear, and order Hold.", true)
end

---@param m table
local function burn(m)
  local wreck = m.wreck
  local ahead = vec(1, 0):rotated(wreck.heading)
  loads.drive(wreck, ahead * BURN - world.pull(wreck.pos), math.huge)
  far.spin_to(wreck, 0)
  world.effect("beam", wreck.pos - ahead * 250, { to = wreck.pos - ahead * 520, size = 400, colour = "#ff9440" })
  if world.time > m.out_at then
    mission.next()
  end
end

---@type MissionFile
return lost_ships.mission({
  name = "The Michaelmas",
  system = "gallows", pos = { -1950, -1900 }, port = "last_orders", who = "miner",
  reward = 24000, rank = "master", load = 14000, pull = 90000, crew = 2,
  prize = "relic_harvest_governor",
  text = "A grain ship of 14,000 t is falling on to a dense core. Brake her with your crew, swing her bow round \z
    while they hold her, and let her own last burn lift her out.",
  rumour = {
    { name = "The landlord",
      miner = "Come along now, please. There's a grain ship south-west, fourteen thousand tonnes, going down on \z
        the core nose first. Let's be having two skippers, at least." },
    { name = "The landlord",
      miner = "Get them to brake her, and pull with them. Then while they hold her, you hook an end and swing her \z
        to face this house. She's one burn left in her, and it'll fire when she's pointed right. And stop \z
        her short of my windows, thank you." },
  },
  lay_out = lay_out,
  stages = far.stages("gallows", {
    { id = "brake", objective = "Stop her fall", keys = { "escorts_follow" }, start = let_fall, tick = brake },
    { id = "swing", objective = "Swing her bow to the marker", mark = { "m.wreck", "m.roads" }, tick = swing },
    { id = "burn", objective = "Stand clear, and order Hold", keys = { "escorts_hold" }, start = light, tick = burn },
    {
      id = "home", objective = "Bring her to rest in the ring, off Last Orders. Call for the brake early",
      tow = "m.wreck", pos = "m.roads", range = 350, tick = sound,
    },
  }),
  log = {
    "She was bound for Haven. The log is the captain's.",
    "\"Loaded a day early, so gave the hands the night ashore. They have earned it, and Haven has a week's flour \z
      in hand. It can make no difference.\"",
    "The governor on her engine is good for eight seconds of far too much. Its seal has been broken from the \z
      bridge.",
  },
  endings = {
    none = {
      { name = "The landlord",
        miner = "She'll not know, where she is. That's something. Her girl drinks here, with the Wreckers. Now \z
          then, who's having that governor?" },
    },
    home = {
      { name = "Captain Garner",
        trader = "I have been told about the decks. I have asked for the names, and I have been to see Miss \z
          Marrow, who gave me tea. I should like to deliver my cargo, if I may have the governor." },
    },
    light = {
      { name = "The landlord",
        miner = "She never knew. I don't hold with what was done at Ninth, but she never knew. Her girl's at the \z
          long table. Who's having that governor?" },
    },
  },
  claims = {
    {
      id = "keep", text = "Keep the governor.",
      keep = true,
      talk = {
        { name = "The landlord",
          miner = "Take it with you, then. Haven't you a home to go to?" },
      },
    },
    {
      id = "sell", text = "Sell it with the grain, for 22,000 cr.",
      pay = 22000, standing = { wreckers = 4 },
      talk = {
        { name = "The landlord",
          miner = "That's malt for two hundred years. I may have to stay open." },
      },
      news = {
        tr_noop("Last Orders to brew its own"),
        tr_noop("The landlord stresses that this is only while customers finish their drinks."),
      },
    },
    {
      id = "owner", text = "Give it back, and let her finish the run.",
      endings = { "home" }, standing = { traders = 15 },
      talk = {
        { odile = "Put it in number four store. Sign there. Put the time, Captain, not the date." },
      },
      news = {
        tr_noop("Grain reaches Haven"),
        tr_noop("The Michaelmas has discharged in full. The flour is to be kept on the decks that were shut."),
      },
    },
    {
      id = "kin", text = "Give it to her daughter.",
      endings = { "none", "light" }, pay = 6000, standing = { wreckers = 12 },
      talk = {
        { name = "Garner's girl",
          raider = "I'll run the grain in myself. Nobody's to read that log. She was a day early, that's what you \z
            tell them." },
      },
      news = {
        tr_noop("Wreckers deliver grain"),
        tr_noop("An armed party has left fourteen silos at Haven, and made off without taking anything."),
      },
    },
  },
})
