local chapters = require("chapters")
local late = require("dark_late")
local story = require("story")

local START, MOORING, POST = vec(2700, 2000), vec(950, 750), vec(680, 750)
local SILENCE = 7 -- s
local TURN = 270 -- degrees round the post, from where the line first touches it

---@param m table
local function arrive(m)
  player.teleport("alder")
  player.ship:place({ pos = START + { -260, 0 }, vel = { 0, 0 }, heading = 180 })
  m.wick, m.post = late.put("dark_late_dead_wick", "alder", START), late.put("site_dolphin", "alder", POST)
  world.current({ pos = { 2400, 600 }, to = { 1300, 2100 }, radius = 280, vel = { -30, 40 }, drag = 0.3 })
  world.hard_place({ pos = { 1700, 1300 }, radius = 1600, name = tr("Tern's tide") })
end

---@param m table
local function take_a_turn(m)
  late.hold(m.wick, MOORING)
  local line, is_bent = story.line_on(m.wick), false
  for _, point in ipairs(line and line.path or {}) do
    is_bent = is_bent or m.post:distance(point) < m.post.radius + 8
  end
  local bearing = (player.ship.pos - POST):angle()
  m.turned = is_bent and (m.turned or 0) + chapters.signed(bearing - (m.bearing or bearing)) or 0
  m.bearing = bearing
  mission.objective(is_bent and tr("Keep going round the post: {} degrees more",
    chapters.whole(TURN - math.abs(m.turned)))
    or nil)
  if math.abs(m.turned) >= TURN then
    mission.next()
  end
end

---@param m table
local function signal(m)
  late.hold(m.wick, MOORING)
  if late.two_pulls(m, m.wick) then
    mission.next()
  end
end

---@param m table
local function listen(m)
  late.hold(m.wick, MOORING)
  mission.objective(nil, {})
  if world.time > m.until_time then
    mission.next()
  end
end

---@param m table
local function moor_for_good(m)
  chapters.remove_ships(m)
  late.show_ending(m)
  world.change("alder", {
    stations = { old_wick = late.landmark(tr_noop("The Overdue"), "dark_late_dead_wick", MOORING, 55) },
  })
  world.news(tr("A lamp for the overdue"), tr("The old Wick has been moored over Tern. It is not lit. Tugs that pass \z
    it have taken to giving two pulls on the line."))
end

---@type MissionFile
return story.chapter("lamp_house", {
  title = "Steady pull",
  text = "Odile has claimed the old Wick. A Guild carrier will take you to Alder. Moor it over Tern by hand, with a \z
    turn round the post.",
  reward = 12000,
  load = 600,
  objects = { "dark_late_dead_wick", "site_dolphin" },
  offer = {
    after = { "story_light_2_change" },
    talk = {
      { odile = "You had the line on it, so it's yours. I'm buying it. It's not going in a furnace." },
      { odile = "Holt's carrying us to Alder. You'll moor it over Tern, the way I was shown. I'll ride with you. \z
        Don't talk." },
    },
  },
  stages = {
    late.scene("wick", {
      id = "tide", objective = "Tow the old Wick across the tide, to rest in the ring", retry = true,
      tow = "m.wick", system = "alder", pos = MOORING, range = 130, start = arrive,
      radio = { { odile = "Tide's running. Aim upstream." } },
    }),
    late.scene("wick", {
      id = "turn", objective = "With your line on the Wick, pay out and fly right round the post", system = "alder",
      keys = { "pay_out" }, mark = { "m.post" }, tick = take_a_turn,
      radio = { { odile = "Now a round turn. She taught me on a bedpost. Pay out as you go." } },
    }),
    late.scene("wick", {
      id = "signal", objective = "Give two pulls: thrust, ease off, and thrust again", system = "alder",
      mark = { "m.wick" }, tick = signal, radio = { { odile = "Two pulls. Go on." } },
    }),
    late.scene("wick", {
      id = "listen", objective = "Wait", system = "alder", mark = { "m.wick" }, tick = listen,
      start = function(m) m.until_time = world.time + SILENCE end,
      radio = { "Odile keeps her hand on the line for a while. Nothing comes back." },
    }),
    {
      id = "down", objective = "Land at Tern", land = "tern", next = "end",
      start = function() player.ship:let_go() end, radio = { { odile = "That'll hold." } },
    },
    -- Only a save from release 0.1 is at this stage.
    { id = "tow", objective = "Tow the old Wick to Tern, in Alder", tow = "m.wick", to = "tern" },
    {
      id = "end",
      talk = {
        "The relief grain got in the day before you, on time, like everything else. Children are sliding down the \z
          heap. Odile watches them for a good while.",
        { odile = "That one in the red has a bad chest. She gets her medicine on Thursdays, from Saffron. I asked." },
        "A parcel is waiting, with no note. It is one tag from Gannet's coat, and it says Patience.",
        "Odile gets out the flask. The tea has gone cold at last, and she shares it between two cups.",
        { odile = "Too much sugar, she always did. Drink up. There's a hulk off the Gravel that won't tow itself." },
      },
    },
  },
  on = { finish = moor_for_good },
})
