local near = require("lost_near")

local TICK = 0.25 -- s
local MISSING = 3 -- Ladles that are left out to make each of a ring's two gaps.
local SPLASHES = 4
local RINGS = { { radius = 380, places = 16, rate = 5 }, { radius = 820, places = 32, rate = -3 } } -- m, and °/s

---@param m table
local function lay_out(m)
  m.clock, m.ladles = 0, {}
  for number, ring in ipairs(RINGS) do
    for place = 0, ring.places - 1 do
      if (place + MISSING // 2) % (ring.places // 2) >= MISSING then
        local angle = place * 360 / ring.places
        local ladle = near.build(m, "lost_clocking_off_ladle", vec(ring.radius, 0):rotated(angle), angle)
        m.ladles[#m.ladles + 1] = { ship = ladle, ring = number, angle = angle }
      end
    end
  end
  near.dust(m, 1150, 0.5)
  near.hard_place(m, tr("the Carousel"), 1100)
  m.wreck = near.spawn(m, "lost_clocking_off", { 0, 0 }, 120)
end

---The rings keep a clock of their own, because they stand still while the player is away.
---@param m table
local function turn_rings(m)
  m.clock = m.clock + TICK
  for _, ladle in ipairs(m.ladles) do
    local ring, ship = RINGS[ladle.ring], ladle.ship
    local due = m.pos + vec(ring.radius, 0):rotated(ladle.angle + ring.rate * (m.clock + 1))
    ship:push((due - ship.pos - ship.vel) * ship.mass)
  end
end

---@param m table
local function watch(m)
  turn_rings(m)
  local out, left = m.wreck:distance(m.pos), SPLASHES - (m.knocks or 0)
  if out > RINGS[2].radius + 170 then
    mission.next()
  elseif #m.wreck.tethers == 0 then
    mission.objective(nil)
  elseif out < RINGS[1].radius + 80 then
    mission.objective(tr("Reel in, and take her through a gap in the inner ring. Knocks to sink her: {}", left))
  else
    mission.objective(tr("Stop between the rings, and time the outer gap. Knocks to sink her: {}", left))
  end
end

---@param m table
---@param e Event
local function splash(m, e)
  if e.ship == m.wreck and e.target.hull == "lost_clocking_off_ladle"
    and near.knock(m, tr("Splashed with iron"), 500) >= SPLASHES
  then
    mission.fail(tr("She is full of iron. Shorten the line, and start before the gap reaches you."))
  end
end

return near.mission({
  name = "The Clocking Off", system = "clinker", pos = { 2300, -3300 }, port = "scoria", to = "long_slip",
  who = "miner", reward = 6500, load = 140, lay_out = lay_out,
  objects = { "lost_clocking_off", "lost_clocking_off_ladle" },
  text = "A timekeeper's launch from the Dark is in the middle of the ladle carousel, in Clinker. Find her by her \z
    signal, and time her out through both rings.",
  rumour = {
    { miner = "Hooter went at ten past three. Whole shift went home. Wasn't our hooter." },
    { miner = "It's south-east of the Slip, in the middle of the Carousel. Two rings of ladles, going opposite ways, \z
      two gaps in each. Short line. Start before the gap comes. No, we can't stop it. Nobody's on shift." },
  },
  stages = {
    {
      id = "rings", objective = "Slip in through the gaps in the rings, and harpoon her", mark = { "m.wreck" },
      radio = { { miner = "There's room to wait between the rings. Not much. Ladles are full." } },
      tick = watch, on = { impact = splash },
    },
  },
  log = {
    "The time book is ruled in red by Miss I. Garrity, Timekeeper.",
    "\"Late: Okoro, 2 min. Dunn, 4 min. Pask, 11 min, baby. Have put the works clock back 11 min, so that nobody was. \z
      That makes three hours and five minutes since I started. One day somebody will look out of a window.\"",
    "The hooter is as long as a man. When it is sounded, everything near it leaves.",
  },
  endings = {
    none = {
      { miner = "So that's why dinner's at three. There's a Pask on the committee, sixty last month. Wants the hooter \z
        kept for when she's back. Works wants it too." },
    },
    home = {
      "Miss Garrity writes from Ninth. She makes herself sixty years and four days late, has docked her own pay, and \z
        asks if the post is still open.",
    },
    light = {
      { miner = "Never clocked off, did she. Card's still in the rack. The Pask baby's asking after the hooter. He's \z
        sixty. Works wants it too." },
    },
  },
  prize = "relic_works_hooter",
  claims = {
    {
      id = "keep", text = "Keep the hooter.", keep = true,
      talk = { { miner = "Not near here, then. We'll have the launch for a clock." } },
    },
    {
      id = "works", text = "Sell it to the works, for 11,000 cr.", pay = 11000, standing = { compact = -2 },
      talk = { { miner = "They've read the book. They'll want the three hours back." } },
      news = {
        tr_noop("Clinker clocks corrected"),
        tr_noop("The morning shift at the Long Slip now begins in the morning. A ballot is expected."),
      },
    },
    {
      id = "crew", text = "Send it to Miss Garrity.", endings = { "home" }, standing = { compact = 8 },
      talk = { "She reports on Monday, and puts the works clock back sixty years and four days." },
      news = {
        tr_noop("Nobody late"),
        tr_noop("Clinker has adopted a new date. All 212 ships are recorded there as having arrived on time."),
      },
    },
    {
      id = "kin", text = "Give it to the Pask baby.", endings = { "none", "light" }, standing = { compact = 8 },
      talk = { "He is a large grey man. He says that his father always wondered how he had kept the job." },
      news = {
        tr_noop("Garrity's Grace"),
        tr_noop("Shifts at Clinker will be hooted from the old launch, and will start eleven minutes afterwards."),
      },
    },
  },
})
