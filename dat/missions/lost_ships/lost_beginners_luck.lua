local chapters = require("chapters")
local near = require("lost_near")

-- At the well's peak she weighs 72,000 kN, which is more than a Bollard can lift. At `RAISED` she weighs half that.
local CORE, PEAK, GRAVITY, REACH = 300, 500, 24, 1600 -- m, m, m/s² and m
local RAISED = 700 -- m from the core's middle
local SHEAVE = { based_on = "site_dolphin", name = tr_noop("Sheave"), radius = 50, friction = 0.01 }
local HEIGHT, WEST, EAST = 1100, 125, 55 -- m, and the bearings of the two sheaves
local SHACKLE, SHACKLE_RANGE = vec(1000, 0):rotated(41), 200
local DROP = 270 -- m of cable below the east sheave before she stirs, so that the ballast lands with her at the top
local STIFFNESS = 4e6 -- kN

---@param m table
---@param height number
---@param bearing number
---@return Vector
local function aloft(m, height, bearing)
  return m.pos + vec(height, 0):rotated(bearing)
end

---@param m table
---@return Vector[]
local function over_the_west_sheave(m)
  return { aloft(m, HEIGHT, WEST + 6), aloft(m, HEIGHT + 120, WEST) }
end

---@param m table
local function lay_out(m)
  near.build(m, { based_on = "site_core_gilt", radius = CORE }, { 0, 0 })
  world.well({ system = m.system, pos = m.pos, radius = PEAK, gravity = GRAVITY, reach = REACH })
  near.dust(m, 2000, 0.15)
  near.hard_place(m, tr("the Long Odds"), REACH)
  near.build(m, SHEAVE, vec(HEIGHT, 0):rotated(WEST))
  m.sheave = near.build(m, SHEAVE, vec(HEIGHT, 0):rotated(EAST))
  m.wreck = near.spawn(m, "lost_beginners_luck", vec(CORE + 50, 0):rotated(WEST), WEST - 90)
  m.ballast = near.build(m, "lost_beginners_luck_ballast", vec(1700, 0):rotated(18))
  m.cable = world.tether(m.sheave, m.wreck, {
    via = { aloft(m, HEIGHT + 120, WEST), aloft(m, HEIGHT, WEST + 6) }, stiffness = STIFFNESS, nodes = 40,
  })
  m.mark = m.pos + SHACKLE
end

---@param m table
local function shackle_on(m)
  local via = over_the_west_sheave(m)
  via[3], via[4] = aloft(m, HEIGHT + 120, EAST), aloft(m, HEIGHT, EAST - 5)
  m.cable:cut()
  m.cable = world.tether(m.wreck, m.ballast, { via = via, stiffness = STIFFNESS, nodes = 40 })
  m.cable:reel(m.cable.length - m.ballast:distance(m.sheave) + DROP, 30)
  world.effect("sparks", m.ballast, { size = 90 })
end

---@param m table
local function fetch_ballast(m)
  if m.wreck:distance(m.pos) > RAISED then
    mission.go("lift")
  elseif m.ballast:distance(m.mark) < SHACKLE_RANGE then
    shackle_on(m)
    mission.next()
  elseif m.ballast:distance(m.pos) < PEAK + 100 then
    mission.fail(tr("The ballast went down with no cable on it. Line it up above the mark before it starts to fall."))
  end
end

---@param m table
local function send_down(m)
  local short = RAISED - m.wreck:distance(m.pos)
  if short < 0 then
    mission.next()
  elseif not m.cable.intact then
    mission.fail(tr("The cable has parted."))
  else
    mission.objective(tr("Haul the ballast down, and stay out from under it. She has {} m to rise", math.ceil(short)))
  end
end

---@param m table
local function lift(m)
  local height, line = m.wreck:distance(m.pos), chapters.line_on(m.wreck)
  -- The cable stays on until the tug is above her and has some of the weight.
  if m.cable.intact and line and line.tension > 15000 and player.ship:distance(m.pos) > height then
    m.cable:cut()
    mission.objective(tr("The cable is off. Pull her up past the sheave, and out of the well"))
  elseif height > REACH - 150 then
    m.cable:cut()
    mission.next()
  elseif not m.cable.intact and height < PEAK - 80 then
    mission.fail(tr("She has gone back down. Keep pulling once the cable is off."))
  end
end

return near.mission({
  name = "The Beginner's Luck", system = "sequin", pos = { 0, -3300 }, port = "double_zero", to = "double_zero",
  who = "drifter", reward = 24000, load = 3000, pull = near.BOLLARD, lay_out = lay_out,
  objects = { "lost_beginners_luck", "lost_beginners_luck_ballast" },
  text = "A gaming boat from the Dark lies at the bottom of a well, in Sequin. Find her by her signal, and raise her \z
    with a counterweight. Bring a Bollard or better.",
  rumour = {
    { drifter = "I had a system. There's a gaming boat at the bottom of the Long Odds, due south, too heavy for any \z
      tug I could hire. So I ran a cable from her over two sheaves, and bought five thousand tonnes of ballast." },
    { drifter = "Tow the ballast past the east sheave, and it shackles on. Send it down, and up she comes. It can't \z
      lose. I'd have done it myself, only I put the tug on red." },
  },
  stages = {
    {
      id = "ballast", objective = "Tow the ballast above the mark, and let it fall through it",
      mark = { "m.ballast", "m.mark" }, tick = fetch_ballast,
    },
    {
      id = "down", objective = "Haul the ballast down", mark = { "m.ballast", "m.wreck" }, tick = send_down,
      radio = { { drifter = "It's on! Down with it. It'll want pulling at first, and then it very much won't." } },
    },
    {
      id = "lift", objective = "Let go of the ballast. Harpoon her from above, and pull up and west",
      mark = { "m.wreck" }, tick = lift,
      radio = { { drifter = "She's up. Go round outside the cable. I've never seen a system work before. I feel \z
        ill." } },
    },
  },
  log = {
    "The wheel is still turning. Under the table is a pedal, and under the pedal is the diary of Lio Marchetti, \z
      croupier.",
    "\"The pedal is for the house. I use it for honeymoons, and people in mended coats. Tonight a boy put his fare \z
      home on 17, to get his mother a new lung, and shut his eyes. I have my foot ready. We are just going into the \z
      jump.\"",
    "The ball slows, and rattles. You find that you have put your foot down. It is 17.",
  },
  endings = {
    none = {
      { drifter = "That's a win, with nobody here to collect. The mother lived, as it happens, and had a girl after. \z
        The house says a bet's void if the player's in a beam of light, and wants its wheel." },
    },
    home = {
      "The boy is at Ninth, and is said still to have his eyes shut. Marchetti asks if he may have the wheel back, so \z
        as to tell him properly.",
    },
    light = {
      { drifter = "He never heard it drop. There's a sister, born after, who cleans the tables here. The house says \z
        the bet died with him, and wants its wheel." },
    },
  },
  prize = "relic_house_wheel",
  claims = {
    {
      id = "keep", text = "Keep the wheel.", keep = true,
      talk = {
        { drifter = "Belt it to your engine. It comes up five times in six. I'll live in the boat, and not touch \z
          anything." },
      },
    },
    {
      id = "house", text = "Sell it to the house, for 26,000 cr.", pay = 26000, standing = { traders = -2 },
      talk = { { drifter = "They've had the pedal oiled. I expect I'll go and have a look, just to watch." } },
      news = {
        tr_noop("Historic table reopens"),
        tr_noop("The Beginner's Luck is again open at Double Zero. Nobody has yet had any."),
      },
    },
    {
      id = "crew", text = "Let Marchetti call the number.", endings = { "home" }, standing = { traders = 10 },
      talk = {
        "\"Seventeen,\" he says. \"You can look now, sir.\" The mother did without, and lived to ninety. The boy buys \z
          a lung anyway, for whoever is next.",
      },
      news = {
        tr_noop("Longest spin ends"),
        tr_noop("The Beginner's Luck is under her old croupier. Mended coats are being worn at Sequin this season."),
      },
    },
    {
      id = "kin", text = "Pay the bet to his sister, boat and all.", endings = { "none", "light" },
      standing = { traders = 10 },
      talk = {
        "She had always been told that he ran off with the fare. She finishes the table that she is wiping.",
      },
      news = {
        tr_noop("Chest clinic at Sequin"),
        tr_noop("The Beginner's Luck has reopened with seventeen beds. There is no charge."),
      },
    },
  },
})
