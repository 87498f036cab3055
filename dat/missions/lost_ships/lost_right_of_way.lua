local chapters = require("chapters")
local far = require("lost_far")
local loads = require("loads")
local lost_ships = require("lost_ships")

local BUOYS = { { -2900, 2000 }, { -2300, 1600 }, { -1900, 2200 } }
local PASSED, TOO_LOW = 170, 600 -- m from a buoy, and from the middle of Constance
local PACE, BOLT, HELD = 34, 30, 8 -- m/s
local LED, HOMING, TOSSING = 10, 3, 14 -- degrees a second
local LEADING, WIDEST = 1500, 120 -- the least kN that she heeds, and the most degrees off her bow
local TOSS_EVERY, TOSS_TIME, STALLS_IN = 22, 3, 6 -- s
local DRIVE = 72000 -- kN from rest, which is more than a Bollard can hold

---@param m table
local function lay_out(m)
  m.facing, m.buoys, m.passed, m.strain = 0, {}, 0, 0
  m.wreck = far.put(m, "lost_right_of_way", 0, 0, 20)
  m.field = vec(world.port("constance").pos)
  for place, pos in ipairs(BUOYS) do
    m.buoys[place] = vec(pos)
  end
  m.buoy = m.buoys[1]
  world.hard_place({ system = m.system, pos = m.buoys[2], radius = 1700, name = tr("the old approach") })
end

---Runs her drive, and fails the mission if she has got where she is going.
---@param m table
---@param acceleration Vector
local function steam(m, acceleration)
  local wreck = m.wreck
  local ahead = vec(1, 0):rotated(wreck.heading)
  loads.drive(wreck, acceleration, DRIVE)
  world.effect("beam", wreck.pos - ahead * 90, { to = wreck.pos - ahead * 160, size = 90, colour = "#ff9440" })
  if wreck:distance(m.field) < TOO_LOW then
    mission.fail("She has landed in the drawing room.")
  end
end

---@param m table
local function lead(m)
  local wreck, line = m.wreck, chapters.line_on(m.wreck)
  m.woken_at = m.woken_at or line and world.time
  local spin, is_tossing = LED, false
  if m.woken_at then
    local off = chapters.signed((player.ship.pos - wreck.pos):angle() - wreck.heading)
    local course = chapters.signed((m.field - wreck.pos):angle() - wreck.heading)
    is_tossing = (world.time - m.woken_at) % TOSS_EVERY > TOSS_EVERY - TOSS_TIME
    m.led_at = line and line.tension > LEADING and math.abs(off) < WIDEST and world.time or m.led_at
    -- She heeds a pull for a second after it ends, so that short bursts of thrust will do.
    local is_led = m.led_at and world.time < m.led_at + 1 and not is_tossing
    spin = is_led and loads.within(off / 2, LED) or loads.within(course, is_tossing and TOSSING or HOMING)
  end
  far.spin_to(wreck, spin)
  steam(m, (vec(m.woken_at and PACE or PACE / 3, 0):rotated(wreck.heading) - wreck.vel) * 2)
  world.effect("ring", m.buoy, { size = PASSED, colour = "#ffd75e" })
  if wreck:distance(m.buoy) < PASSED then
    m.passed = m.passed + 1
    m.buoy = m.buoys[m.passed + 1] or m.buoy
    wreck:say(tr("Buoy {} of {}. Thank you.", m.passed, #BUOYS))
  end
  if m.passed == #BUOYS then
    mission.next()
  elseif is_tossing then
    mission.objective("She is tossing her head. Get ahead of her again")
  else
    mission.objective(line and tr("Keep ahead, and pull gently to turn her to buoy {}: {} m", m.passed + 1,
      chapters.round(wreck:distance(m.buoy))) or nil)
  end
end

---@param m table
local function hold(m)
  local wreck = m.wreck
  local course = (m.field - wreck.pos):unit()
  far.spin_to(wreck, loads.within(chapters.signed(course:angle() - wreck.heading), TOSSING))
  steam(m, (course * BOLT - wreck.vel) * (DRIVE / wreck.mass / BOLT))
  local speed = wreck.vel:dot(course)
  m.strain = m.strain + (speed < HELD and chapters.TICK or 0)
  mission.objective(tr("Order Brake, and pull from behind her. Hold her under {} m/s: {} m/s, {}% stalled", HELD,
    chapters.round(speed), chapters.round(100 * m.strain / STALLS_IN)))
  if m.strain >= STALLS_IN then
    wreck:say(tr("We have arrived. Please mind the step."))
    mission.next()
  end
end

---@type MissionFile
return lost_ships.mission({
  name = "The Right of Way",
  system = "barrow", pos = { -3400, 1500 }, port = "constance", who = "trader",
  reward = 15000, rank = "master", load = 1400, pull = 60000, crew = 1,
  prize = "relic_drovers_ring",
  text = "A cattle boat's autopilot means to land on Constance. Lead her by the nose past three buoys, and then \z
    have your crew hold her until her drive stalls.",
  rumour = {
    { name = "Lady Maud, First Class",
      trader = "One has a cattle boat circling to the west. The moment she is touched she will come in to land, \z
        and her chart has the landing field where one now has the drawing room." },
    { name = "Lady Maud, First Class",
      trader = "One doesn't stop a bull, one leads it. Get ahead, pull to one side, and she will turn after you. \z
        Walk her past her three buoys and she'll suppose she has arrived. Then she bolts, so do bring \z
        staff." },
  },
  lay_out = lay_out,
  stages = far.stages("barrow", {
    { id = "lead", objective = "Get ahead of her, and harpoon her nose", mark = { "m.wreck", "m.buoy" }, tick = lead },
    {
      id = "hold", objective = "Order Brake, and pull from behind her", keys = { "escorts_follow" }, tick = hold,
      start = function(m) m.wreck:say(tr("Final approach. Full ahead.")) end,
    },
    { id = "home", tow = "m.wreck", to = "hobbs" },
  }),
  log = {
    "The stalls are empty, and the straw is warm.",
    "\"Duke won't settle. Sat up with him. He's never been off the farm and he thinks it's something he did. Told \z
      him it's only a jump, old lad, count ten and we're there.\"",
    "On a nail hangs the drover's spare ring, which stops a load from treading on its tug.",
  },
  endings = {
    none = {
      { name = "Lady Maud, First Class",
        trader = "One's grandmother ordered that bull. One doesn't like to cancel. There is a Gedge in Steerage \z
          who still mends the pen." },
    },
    home = {
      { name = "Drover Gedge",
        miner = "Eleven, it were. I told him ten. He's not spoke to me since. He's in the ballroom at Ninth, and \z
          I could use that ring." },
    },
    light = {
      { name = "Lady Maud, First Class",
        trader = "One has cancelled the bull. It was a surprisingly difficult letter. There is a Gedge in \z
          Steerage who still mends the pen." },
    },
  },
  claims = {
    {
      id = "keep", text = "Keep the ring.",
      keep = true,
      talk = {
        { name = "Lady Maud, First Class",
          trader = "Quite. One always tips." },
      },
    },
    {
      id = "sell", text = "Sell it to Lady Maud, for 14,000 cr.",
      pay = 14000, standing = { traders = 3 },
      talk = {
        { name = "Lady Maud, First Class",
          trader = "It is for one's nephew." },
      },
      news = {
        tr_noop("Heir settles down"),
        tr_noop("The heir to First Class has been seen to stop when told, and is to be married."),
      },
    },
    {
      id = "owner", text = "Give it back to the drover.",
      endings = { "home" }, standing = { traders = 12 },
      talk = {
        { name = "Drover Gedge",
          miner = "Come up, Duke. Come up, old lad. Nearly there." },
      },
      news = {
        tr_noop("Bull delivered"),
        tr_noop("Constance has taken delivery of one bull. Sixty years' interest was waived on his being seen."),
      },
    },
    {
      id = "kin", text = "Give it to the Gedge in Steerage.",
      endings = { "none", "light" }, pay = 4000, standing = { traders = 9 },
      talk = {
        { name = "Gedge the younger",
          dockhand = "I'll hang it on the gate. It's a good pen. It's never had anything in it." },
      },
      news = {
        tr_noop("Steerage takes a prize"),
        tr_noop("The cup for best-kept pen has gone to an empty one."),
      },
    },
  },
})
