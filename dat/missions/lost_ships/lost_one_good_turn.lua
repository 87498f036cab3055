local chapters = require("chapters")
local far = require("lost_far")
local loads = require("loads")
local lost_ships = require("lost_ships")

local KILN = 1100 -- m that its warmth reaches
local IDLING, WHIPPED, SAGGING = 4, 15, 3 -- degrees a second
local FRICTION = 0.035 -- the share of her spin that she loses in a second
local SAGS_IN, MENDS_IN = 20, 40 -- s

---@param m table
local function lay_out(m)
  m.facing, m.sag = 64, 0
  m.wreck = far.put(m, "lost_one_good_turn", 0, 0)
  m.kiln = far.put(m, { based_on = "site_great_lamp", name = tr_noop("Kiln"), radius = 60 }, -380, 0).pos
  m.way_out = far.at(m, KILN - 380, 0)
  m.cradle = far.at(m, 1850, 0)
  world.hard_place({ system = m.system, pos = m.cradle, radius = 400, name = tr("the cradle") })
  world.heat({ system = m.system, pos = m.kiln, radius = KILN, rate = 0.01 })
  far.ground(m, tr_noop("the kiln"), m.kiln, KILN, 0.07)
end

---@param m table
local function spin_up(m)
  local wreck = m.wreck
  chapters.stow_bridle(m)
  if not chapters.line_on(wreck) and wreck.spin >= WHIPPED then
    mission.next()
  elseif not chapters.line_on(wreck) then
    far.spin_to(wreck, wreck.spin + (IDLING - wreck.spin) * chapters.TICK / 2)
    mission.objective(nil)
  elseif wreck.spin < WHIPPED then
    mission.objective(tr("Fly anticlockwise round her, then pull away: {} of {}°/s", chapters.round(wreck.spin),
      WHIPPED))
  else
    mission.objective("Let go now")
  end
end

---@param m table
local function whip(m)
  local wreck = m.wreck
  local left, is_true = KILN - wreck:distance(m.kiln), wreck.spin > SAGGING
  loads.twist(wreck, loads.torque_for(wreck, -wreck.spin * FRICTION))
  m.sag = math.max(m.sag + chapters.TICK * (is_true and -1 / MENDS_IN or world.fragility / SAGS_IN), 0)
  if m.sag >= 1 then
    mission.fail("The glass has slumped. It will make a very large ashtray.")
  elseif left <= 0 and wreck.spin >= WHIPPED / 2 then
    player.tell("The glass rings once, and sets. She can be towed like anything else now.", true)
    mission.next()
  elseif is_true and left > 0 then
    mission.objective(tr("Whip her away from the kiln, and keep her spinning: {}°/s, {} m to go",
      chapters.round(wreck.spin), chapters.round(left)))
  else
    mission.objective(tr("Whip her anticlockwise again: {}°/s, and the glass is {}% slumped",
      chapters.round(wreck.spin),
      chapters.round(100 * m.sag)))
  end
end

---@type MissionFile
return lost_ships.mission({
  name = "The One Good Turn",
  system = "vesper", pos = { -900, -2700 }, port = "lenshouse", who = "trader",
  reward = 8000, rank = "journeyman", load = 1200, pull = 30000,
  prize = "relic_casting_flywheel",
  text = "A lens foundry's glass is still molten, and must be kept spinning. Whip her like a top: hook on, fly \z
    anticlockwise round her, pull away and let go. Whip her clear of her kiln.",
  rumour = {
    { name = "Mother Grit",
      trader = "Softly. There is a foundry, south of here. The glass is still wet. It keeps its curve only while \z
        she spins, and she is slowing." },
    { name = "Mother Grit",
      trader = "You had a top, as a child? Hook her. Fly round her, anticlockwise, faster than she turns. Pull \z
        away. Let go, before it winds back. Each pull moves her too. So. Away from the kiln, a whip at a \z
        time." },
  },
  lay_out = lay_out,
  stages = far.stages("vesper", {
    { id = "spin", objective = "Harpoon her rim, to whip her like a top", tick = spin_up },
    { id = "whip", objective = "Whip her away from the kiln", mark = { "m.wreck", "m.way_out" }, tick = whip },
    {
      id = "home", objective = "Stop her spin, and bring her to rest in the cradle off Lenshouse",
      tow = "m.wreck", pos = "m.cradle", range = 130, start = chapters.rig_bridle,
    },
  }),
  log = {
    "The lens has set. The log is in a round, new hand.",
    "\"My first blank! Poured it myself. Mother says thirty years to grind, so I shall be forty-six, which is \z
      nearly dead. Have decided not to think about it all at once. Will just do tomorrow.\"",
    "Under the dish is the flywheel that stops it, and would stop anything.",
  },
  endings = {
    none = {
      { name = "Mother Grit",
        trader = "It is a good blank. We shall put it by, with her name on. Her small brother is here. He is \z
          seventy. The flywheel is yours to say." },
    },
    home = {
      { name = "Novice Wren",
        dockhand = "Is that mine? It's not even cold! Everyone I started with has finished two. Oh, well. Could I \z
          have the flywheel? I'm starting tomorrow." },
    },
    light = {
      { name = "Mother Grit",
        trader = "It is a good blank. Her small brother has asked to grind it. He is seventy. He says that he \z
          will just do tomorrow." },
    },
  },
  claims = {
    {
      id = "keep", text = "Keep the flywheel.",
      keep = true,
      talk = {
        { name = "Mother Grit",
          trader = "Lift with the knees." },
      },
    },
    {
      id = "sell", text = "Sell it to Lenshouse, for 10,000 cr.",
      pay = 10000, standing = { lamplighters = 3 },
      talk = {
        { name = "Mother Grit",
          trader = "Good. We have been using a novice." },
      },
      news = {
        tr_noop("Lenshouse modernises"),
        tr_noop("The casting dish is now stopped by machinery sixty years old. Some feel that this is hasty."),
      },
    },
    {
      id = "owner", text = "Give it back to Novice Wren.",
      endings = { "home" }, standing = { lamplighters = 10 },
      talk = {
        { name = "Novice Wren",
          dockhand = "Thank you! Come and see it when it's done." },
      },
      news = {
        tr_noop("Lens begun"),
        tr_noop("A novice of seventy-six, who is sixteen, has begun her lens. It is expected in thirty years."),
      },
    },
    {
      id = "kin", text = "Give it to her brother.",
      endings = { "none", "light" }, pay = 3000, standing = { lamplighters = 8 },
      talk = {
        { name = "Brother Wren",
          miner = "She let me hold the ladle once." },
      },
      news = {
        tr_noop("Lens set aside for two"),
        tr_noop("The register at Lenshouse has two names against one blank, for the first time."),
      },
    },
  },
})
