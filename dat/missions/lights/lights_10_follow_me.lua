local chapters, lights, loads = require("chapters"), require("lights"), require("loads")

local at = lights.frame(-1800, 2500)
local BANKS = { at(-450, 350), at(350, -350), at(1000, 450) }
local BANK, BERTH = 200, 340 -- m: a bank's radius, and the room that ships give one that has a wreck in it
local THROUGH = at(1900, 0).x
local SPEED, SIGHT, ASTERN, ABREAST = 36, 900, 260, 75 -- m/s, and m
local SMOTHERED = 10 -- s for which dust puts the lamp out
local DIVISIONS = {
  { "harrier", tr_noop("Diligent"), tr_noop("Punitive") },
  { "harrier", tr_noop("Pursuant"), tr_noop("Hereinafter") },
  { "lantern", tr_noop("Final Demand"), tr_noop("Without Prejudice") },
}
local STRANDED = {
  tr_noop("Diligent. Stopped. Engines full of, correction, everything full of dust. Out."),
  tr_noop("Pursuant. Followed the lamp as ordered. Request further orders. Request shovel. Out."),
  tr_noop("Flag. All ships are to remain where they are. That is now the plan. Out."),
}

local ROCK, POWDER = at(-900, -500), at(250, -250)
local DRIVE, RUNAWAY, HELD, STALLS_IN = 40000, 36, 14, 10 -- kN, m/s, m/s and s

---@param m table
local function lay(m)
  m.banks, m.divisions = {}, {}
  for i, pos in ipairs(BANKS) do
    lights.pudding(m, pos, BANK)
    m.banks[i] = { pos = vec(pos) }
  end
  lights.build(m, "site_tooth", { { -900, -750 }, { -1150, -620 }, { 300, 1150 }, { 1500, -800 } })
  m.load = lights.put(m, "lights_lamp", at(-950, 0))
end

---@param m table
local function muster(m)
  for i, division in ipairs(DIVISIONS) do
    local pos = at(-1500 - i * ASTERN, 0)
    m.divisions[i] = { pos = pos, way = vec(1, 0), ships = {
      lights.vessel(m, division[1], division[2], pos + { 0, ABREAST }),
      lights.vessel(m, division[1], division[3], pos - { 0, ABREAST }),
    } }
  end
  m.stranded, m.flag, m.goal = 0, m.divisions[1].ships[1], m.banks[1].pos
end

---Moves a division's station, round any bank that is known, and has its two ships keep abreast of it.
---@param m table
---@param division table
---@param vel Vector
local function advance(m, division, vel)
  for _, bank in ipairs(m.banks) do
    local out = division.pos - bank.pos
    if bank.is_full and bank ~= division.bank and out:length() < BERTH and vel:dot(out) < 0 then
      local round = out:unit():rotated(90)
      vel = round * (round:dot(vel) < 0 and -vel:length() or vel:length())
    end
  end
  division.pos = division.pos + vel * chapters.TICK
  division.way = (division.way + vel * 0.004):unit()
  for i, ship in ipairs(division.ships) do
    local station = division.pos + division.way:rotated(i == 1 and 90 or -90) * ABREAST
    lights.sail(ship, vel + chapters.capped((station - ship.pos) / 2, SPEED))
  end
end

---@param m table
---@param division table
local function strand(m, division)
  local way = division.bank.pos - division.pos
  advance(m, division, chapters.capped(way, SPEED))
  if way:length() < 40 then
    division.is_aground = true
    for _, ship in ipairs(division.ships) do
      ship:disable()
      world.effect("ring", ship, { size = 160, colour = lights.AMBER })
    end
  end
end

---The leading division steers at the lamp if it can see it, and otherwise holds on for the Wreckers' homes.
---@param m table
---@param division table
local function lead(m, division)
  local way = m.load.pos - division.pos
  local is_dark = world.time < (m.dark_until or 0)
  local sees = not is_dark and way:length() < SIGHT
  advance(m, division, sees and way:unit() * math.max(math.min((way:length() - 170) / 2, SPEED), 0) or vec(SPEED, 0))
  m.flag, m.lead, m.goal = division.ships[1], division.pos, nil
  for _, bank in ipairs(m.banks) do
    if not bank.is_full and (bank.pos - division.pos):length() < BANK then
      bank.is_full, division.bank, m.stranded = true, bank, m.stranded + 1
      mission.radio({ { control = tr(STRANDED[m.stranded]), name = tr("Guild squadron") } })
    elseif not bank.is_full and not m.goal then
      m.bank, m.goal = bank.pos, bank.pos + (bank.pos - division.pos):unit() * BERTH
    end
  end
  m.goal = not (sees or is_dark) and division.pos + way:unit() * (SIGHT / 2) or m.goal or m.load.pos
  if sees then
    world.effect("beam", division.pos, { to = m.load, size = 14, colour = lights.GREEN })
  end
  mission.objective(is_dark and tr("Dust has smothered the lamp. Once it is clear, it lights again in {} s",
      chapters.whole(m.dark_until - world.time))
    or not sees and tr("They cannot see the lamp. Bring it within {} m of the leaders. Now {} m", SIGHT,
      chapters.whole(way:length()))
    or tr("Tow the lamp round a dust bank, so that the bank lies between it and the squadron. Aground: {} of 6",
      2 * m.stranded))
  if division.pos.x > THROUGH then
    mission.fail(tr("The squadron got through. Keep the lamp in its sight, and out of the dust."))
  end
end

---@param m table
local function steer_squadron(m)
  for _, bank in ipairs(m.banks) do
    world.effect("ring", bank.pos, { size = BANK, colour = bank.is_full and "#605040" or lights.AMBER })
    world.effect("flash", bank.pos, { size = BANK, colour = "#5a4428" })
    if m.load:distance(bank.pos) < BANK then
      m.dark_until = world.time + SMOTHERED
    end
  end
  local ahead, afloat = nil, 0
  for _, division in ipairs(m.divisions) do
    afloat = afloat + (division.is_aground and 0 or 1)
    if division.bank then
      if not division.is_aground then
        strand(m, division)
      end
    elseif ahead then
      local way = ahead.pos - division.pos
      advance(m, division, way:unit() * math.max(math.min((way:length() - ASTERN) / 2, SPEED), 0))
      ahead = division
    else
      lead(m, division)
      ahead = division
    end
  end
  lights.show(m.lead)
  if afloat == 0 then
    mission.next()
  end
end

---@param m table
local function run_away(m)
  local ship, way = m.load, ROCK - m.load.pos
  local speed = ship.vel:dot(way:unit())
  local wanted = (way:unit() * RUNAWAY - ship.vel - world.pull(ship.pos, ship.vel)) * ship.mass
  lights.jet(ship, chapters.capped(wanted, DRIVE), "#ff9440", way)
  loads.twist(ship, loads.torque_for(ship, chapters.signed(way:angle() - ship.heading) - 2 * ship.spin))
  m.held = m.held + (speed < HELD and chapters.line_on(ship) and chapters.TICK or 0)
  mission.objective(tr("Get astern of the powder ship, and hold her under {} m/s with your skipper. Now {}. Rocks: \z
    {} m. Stalling: {}%", HELD, chapters.whole(speed), chapters.round(way:length()),
    chapters.round(100 * m.held / STALLS_IN)))
  if way:length() < 150 then
    mission.fail(tr("The powder ship reached the rocks. Hook her early, and order your skipper to brake."))
  elseif m.held >= STALLS_IN then
    mission.next()
  end
end

local function finish()
  campaign.lights_ending = "wreckers"
  -- The Guild resents it, but never so much that a port closes.
  world.add_standing("guild", math.min(math.max(world.standing("guild") - 15, -10) - world.standing("guild"), 0))
  local stuck = {}
  for i, pos in ipairs(BANKS) do
    stuck["lights_stranded_" .. i] = { object = "lights_stranded", pos = pos, heading = i * 50 }
  end
  world.change("tangle", { structures = stuck })
  world.news("Squadron takes up permanent station", "Six Guild warships are to remain in Tangle, the Guild says, as \z
    was always intended. Their crews have been returned, and speak well of the soup.")
end

---@type MissionFile
return lights.chapter({
  system = "tangle", at = at, meet = at(-750, -200), side = "wreckers", dust = 0.12, lay = lay,
}, {
  title = "Follow me",
  text = "Six Guild warships are coming through Tangle in the fog, steering at one lamp. Steal it, and tow it round \z
    three dust banks so that they cut the corner and strand, two to a bank. Keep the lamp itself out of the dust.",
  reward = 70000,
  pull = 65000,
  crew = 1,
  standing = { wreckers = 40 },
  objects = { "lights_lamp", "lights_prize", "lights_stranded", "site_tooth" },
  offer = {
    ports = { "den" }, systems = { "gallows", "tangle", "nettle" },
    after = { "lights_09_the_kettle" },
    talk = {
      { lights_carey = "Six of them, two by two, and they've put out a lamp of their own to be safe. You're going to \z
        pick it up and walk off with it." },
      { lights_carey = "I've made three Puddings. Take the lamp round each, never through, and they'll cut the corner \z
        like that mail packet did. Two to a Pudding. And nobody gets hurt, chick. Everybody off first." },
    },
  },
  stages = {
    { id = "go", objective = "Fly to the Guild's lamp, in Tangle" },
    { id = "steal", retry = true, objective = "Harpoon the Guild's lamp", hook = "m.load", tick = function() end },
    {
      id = "lead", objective = "Lead the squadron on to the dust banks", mark = { "m.load", "m.goal", "m.flag" },
      start = muster, tick = steer_squadron,
      radio = { { control = "Flag to all ships. Trust no light but ours. Follow it exactly. Out.", name = "Guild \z
        squadron" } },
    },
    {
      id = "powder", objective = "Harpoon the powder ship", mark = { "m.load" }, tick = run_away,
      resume = function() end,
      start = function(m)
        lights.moor(m.load)
        m.load = lights.put(m, { based_on = "lights_prize", name = tr_noop("Powder ship"), mass = 2400 },
          POWDER + { 700, 0 }, { heading = -170, vel = { -RUNAWAY, -6 } })
        m.held = 0
      end,
      radio = {
        { lights_sundry = "One powder ship, throttle jammed. Crew, nine, gone in the boat. One Receiver, overlooked." },
        { lights_carey = "That's him. Drop the lamp, chick, and stop her. That's my one. Oh, please." },
      },
    },
    {
      id = "home", objective = "Bring Mr Sundry to Last Orders, in Gallows", land = "last_orders",
      start = function(m) lights.moor(m.load) end,
      radio = { { lights_sundry = "One drive, stalled. One pair of knees, no longer serviceable. I will come \z
        across." } },
    },
    {
      id = "end",
      talk = {
        "Four hundred Guild sailors are having soup. Mother Carey goes up to Mr Sundry's end of the table, takes a \z
          cloakroom ticket out of her apron, and lays it in front of him.",
        { lights_sundry = "Number two hundred and thirteen. One infant, male, in a drawer. To be kept until called \z
          for." },
        { lights_carey = "I'd have come sooner. I wanted to have the place nice." },
        "He checks it against the ledger, twice. Then he unties the label from his umbrella, writes on it, and ties \z
          it to his own buttonhole. It says Claimed.",
        { lights_carey = "There we are. Elbows off the table." },
      },
    },
  },
  on = { finish = finish },
})
