local chapters, lights = require("chapters"), require("lights")

local at = lights.frame(-1800, 2500)
local LANE, LAY_BY = at(0, 0), at(0, 400)
local CLEAR, BLOCKS = 215, 150 -- m from the lane's middle to the rock's, for a ship to pass and for none to
local SPEED, SPACING, FIRST = 44, 210, 1900 -- m/s, m, and m from the rock to the first ship as the line goes on
local CHASE, CHASE_AFTER = 90, 40 -- m/s, and s until Skua reaches the rock
local SPARE = 250 -- m beyond that, at which the rock has been hauled far enough
local UNSEEN = 10 -- m/s, above which the rock shows on his scope
local CONVOY = {
  { "mule", tr_noop("School bus") }, { "wherry", tr_noop("The grandfathers") }, { "mule", tr_noop("The laundry") },
  { "auger", tr_noop("Mr Pipit's van") }, { "wherry", tr_noop("The Smiths") }, { "mule", tr_noop("More Smiths") },
  { "dray", tr_noop("The soup") }, { "wherry", tr_noop("Mother Carey's barge") },
}

---@param m table
local function lay(m)
  lights.build(m, "site_false_lamp", { { -1500, 170 }, { -1500, -170 }, { -950, 170 }, { -950, -170 }, { 800, 170 },
    { 800, -170 } })
  lights.build(m, "site_tooth", { { -620, 400 }, { -620, -400 }, { 620, 420 }, { 620, -420 } })
  world.well({ system = m.system, pos = LANE, radius = 300, gravity = 6.5, reach = 2200 })
  m.load, m.convoy = lights.put(m, "lights_rock", LANE), {}
end

local function draw_lane()
  for _, side in ipairs({ -CLEAR, CLEAR }) do
    world.effect("beam", LANE + { -900, side }, { to = LANE + { 900, side }, size = 14, colour = lights.AMBER })
  end
end

---Sails ships down the lane, and returns how many are past the rock, and one that is about to hit it.
---@param m table
---@param ships Ship[]
---@param speed number
---@param width number
---@return integer past, Ship? striking
local function run(m, ships, speed, width)
  local past, striking, rock = 0, nil, m.load.pos
  for _, ship in ipairs(ships) do
    if not ship.disabled then
      lights.sail(ship, { speed, (LANE.y - ship.pos.y) / 2 })
      past = past + (ship.pos.x > math.max(rock.x, LANE.x) + 200 and 1 or 0)
      if math.abs(rock.y - LANE.y) < width and ship:distance(rock) < m.load.radius + ship.radius + 25 then
        striking = ship
      end
    end
  end
  return past, striking
end

---@param m table
local function hold_open(m)
  if #m.convoy == 0 then
    if not chapters.line_on(m.load) and world.time < m.began + 30 then
      return
    end
    for i, ship in ipairs(CONVOY) do
      m.convoy[i] = lights.vessel(m, ship[1], ship[2], LANE - { FIRST + (i - 1) * SPACING, 0 })
    end
    lights.say("carey", tr("We can see the lamps, chick, lovely and straight. We can't stop, he's right behind us."))
  end
  local past, striking = run(m, m.convoy, SPEED, CLEAR - 40)
  local off, due = math.abs(m.load.pos.y - LANE.y), (LANE.x - 200 - m.convoy[1].pos.x) / SPEED
  if due < 12 then
    lights.show(LANE)
  end
  local when = due > 0 and tr("First ship in {} s", math.ceil(due)) or tr("Through: {} of {}", past, #CONVOY)
  if off > 2 * (CLEAR + SPARE) then
    mission.objective(tr("Too far: it must go back for Skua. Order Brake, and keep it under {} m. Now {} m. {}",
      2 * (CLEAR + SPARE), chapters.round(off), when), { "escorts_follow" })
  elseif off > CLEAR + SPARE then
    mission.objective(tr("The rock is clear. Stop it there, and hold it: {} m. {}", chapters.round(off), when),
      {})
  else
    mission.objective(tr("With your skipper, keep the rock over {} m off the lane. Now {} m. {}", CLEAR,
      chapters.round(off), when), { "thrust", "escorts_attack" })
  end
  draw_lane()
  if past > 3 and chapters.first(m, "half") then
    lights.say("pipit", campaign.lights_map == "post" and tr("Was that a rock? I was thinking about my capital T.")
      or tr("Was that a rock? I was looking at the new light. It could do with a name board."))
  end
  if striking then
    mission.fail(tr("A ship struck the rock. Keep its middle outside the amber lines until all eight are by."))
  elseif past == #CONVOY then
    mission.next()
  end
end

---@param m table
local function give_chase(m)
  m.raiders, m.goal, m.wrecked = {}, LANE, 0
  for i, hull in ipairs({ "jackdaw", "magpie", "magpie" }) do
    m.raiders[i] = lights.vessel(m, hull, i == 1 and tr_noop("Skua's Jackdaw") or tr_noop("Skua's raider"),
      LANE - { CHASE * CHASE_AFTER + (i - 1) * 260, 0 })
  end
end

---@param m table
local function shut(m)
  run(m, m.convoy, SPEED, 0)
  local past, striking = run(m, m.raiders, CHASE, BLOCKS)
  local due = m.wrecked == 0 and (LANE.x - 150 - m.raiders[1].pos.x) / CHASE or 0
  lights.show(LANE)
  draw_lane()
  local speed = m.load.vel:length()
  mission.objective(tr("Stop the rock within {} m of the lane, under {} m/s. Now {} m, {} m/s. Skua in {} s", BLOCKS,
    UNSEEN, chapters.round(math.abs(m.load.pos.y - LANE.y)), chapters.round(speed), chapters.whole(due)))
  if striking and m.wrecked == 0 and speed > UNSEEN then
    mission.fail(tr("Skua saw the rock move, and swerved. Brake it as it swings through the lane."))
  elseif striking then
    lights.crash(striking.pos, 110)
    striking:disable()
    striking:place({ vel = { -15, m.load.pos.y > LANE.y and -55 or 55 } })
    m.wrecked = m.wrecked + 1
  end
  if past > 0 then
    mission.fail(tr("Skua got by. The rock swings through the lane like a pendulum, so brake it as it gets there."))
  elseif m.wrecked == #m.raiders then
    mission.next()
  end
end

local function finish()
  campaign.lights_ending = "receiver"
  world.change("tangle", {
    structures = { lights_skuas_rock = { object = "site_tooth", pos = LANE } },
    stations = {
      lights_west = { name = "Carey's Light", pos = at(-330, 0), radius = 50, sprite = "gfx/objects/lights_lamp.svg" },
      lights_east = { name = "Sundry's Light", pos = at(330, 0), radius = 50, sprite = "gfx/objects/lights_lamp.svg" },
    },
  })
  world.news("Three thousand pardoned", "The Wreckers of the Snarl have been appointed its lamp-keepers. The \z
    last ship \z
    to be wrecked there by a false light belonged to the man who lit it.")
end

---@type MissionFile
return lights.chapter({
  system = "tangle", at = at, meet = at(0, 480), bar = "false_light", side = "receiver", dust = 0.015, lay = lay,
}, {
  title = "Mind the rock",
  text = "Skua has laid a lane of lamps through Tangle with a 7,000 t rock in it, and is driving the Wreckers' convoy \z
    down it. Haul the rock aside with your skipper, hold it while eight ships pass, and put it back for Skua.",
  reward = 70000,
  pull = 65000,
  crew = 1,
  standing = { guild = 20, traders = 10, wreckers = 25 },
  objects = { "lights_rock", "site_tooth", "site_false_lamp" },
  offer = {
    after = { "lights_14_the_lid" },
    talk = {
      { lights_sundry = "Six lamps, false, bolted down. One rock, between them, in a hollow. Eight ships, blind in \z
        his smoke, with Skua behind them. There is no time to move the lamps." },
      { lights_sundry = "So we shall make them true. Move the rock. Hold it aside until all eight are by, and then \z
        let it back. She is in the last ship, pilot. I do not know why I mention it." },
    },
  },
  stages = {
    { id = "go", objective = "Fly to Skua's lane, in Tangle" },
    {
      id = "open", retry = true, objective = "Harpoon the rock, and order your skipper to pull",
      mark = { "m.load", "m.goal" }, start = function(m) m.goal = LAY_BY end, tick = hold_open,
    },
    {
      id = "shut", objective = "Put the rock back in the lane", mark = { "m.load", "m.goal" },
      start = give_chase, tick = shut,
      resume = function(m)
        m.load:place({ pos = LAY_BY })
        player.ship:place({ pos = LAY_BY + { 0, 280 }, vel = { 0, 0 }, heading = 90 })
      end,
      radio = {
        { lights_skua = "No bang? Then the rock's gone, and the lamps are true. Full ahead! Skua thinks of \z
          everything." },
        { lights_sundry = "One rock, to be returned where found. And stopped, please. If it moves, he will see it." },
      },
    },
    {
      id = "park", objective = "Harpoon Skua's wreck, and bring it to rest in the ring",
      tow = "m.skua", pos = at(0, 800), range = 220,
      start = function(m)
        lights.moor(m.load)
        chapters.remove_ships(m.convoy)
        m.skua = m.raiders[1]
      end,
      radio = {
        { lights_skua = "Skua is leaking. Skua is... I'm leaking. Mum? I can't find the torch." },
        { lights_carey = "Fetch him out, chick. He's been very silly, but we don't leave people." },
      },
    },
    {
      id = "home", objective = "Land at Last Orders, in Gallows", land = "last_orders",
      start = function(m) lights.moor(m.skua) end,
    },
    {
      id = "end",
      talk = {
        "Mr Sundry hands out pardons until four in the morning. The last in the queue does not take hers. She puts a \z
          cloakroom ticket on the table.",
        { lights_carey = "Nine days I had you, and no milk. I'd have called before, but you'd got on so well, and I \z
          was a criminal." },
        { lights_sundry = "Number two hundred and thirteen. It is in order. There is a charge for storage, of sixty \z
          years, which the Receiver has discretion to... One moment. One handkerchief, if anybody has." },
        { lights_carey = "Blow. There we are." },
      },
    },
  },
  on = { finish = finish },
})
