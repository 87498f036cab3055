local chapters = require("chapters")
local late = require("dark_late")
local story = require("story")

local FOULED, PLOTS = vec(1100, -1300), { vec(-100, -300), vec(0, 700) }
local SPAN, WHIRL, CALM = 220, 30, 14 -- m between them, m/s of each, and m/s between them once tamed

---@param m table
local function foul(m)
  late.show_ending(m)
  m.first = late.put("dark_late_houseboat", "ninth", FOULED + { SPAN / 2, 0 }, { vel = { 0, WHIRL } })
  m.second = late.put("dark_late_houseboat", "ninth", FOULED + { -SPAN / 2, 0 }, { vel = { 0, -WHIRL } })
  m.first:set({ name = tr("Marigold") })
  m.second:set({ name = tr("Good Intent") })
  m.cable, m.calm = world.tether(m.first, m.second, { solid = false }), 0
  world.hard_place({ pos = { 500, -400 }, radius = 1600, name = tr("the new streets") })
end

---@param m table
local function tame(m)
  local whirl = m.second.vel - m.first.vel
  local is_held = story.line_on(m.first) or story.line_on(m.second)
  if is_held and late.tension(m.first) + late.tension(m.second) - 2 * m.cable.tension > 1000 then
    -- The fouled cable chafes while the pair is under tow, which takes the swing out of it.
    m.first:push(whirl * (0.012 * m.first.mass))
    m.second:push(whirl * (-0.012 * m.first.mass))
  end
  m.calm = is_held and whirl:length() < CALM and m.calm + chapters.TICK or 0
  mission.objective(is_held and tr("Pull steadily until they swing at under {} m/s: {}", CALM,
    chapters.whole(whirl:length())) or nil)
  if m.calm >= 2 then
    m.cable:cut()
    mission.next()
  end
end

---@param m table
local function name_the_street(m)
  chapters.remove_ships(m)
  world.change("ninth", {
    stations = {
      marigold = late.landmark(tr_noop("Marigold, fresh fish"), "dark_late_houseboat", PLOTS[1], 50),
      good_intent = late.landmark(tr_noop("Good Intent"), "dark_late_houseboat", PLOTS[2], 50),
    },
  })
end

---@type MissionFile
return story.chapter("lamp_house", {
  title = "Next door",
  text = "Two houseboats are whirling on one fouled cable. Pull on either until the swing dies, and then moor each \z
    on its own plot.",
  reward = 24000,
  load = 640,
  objects = { "dark_late_houseboat" },
  offer = {
    when = function() return campaign.story_ending == "home" end,
    talk = {
      { gannet = "Marigold. Good Intent. They come out with their cables crossed, and they are still going round. \z
        Stop them. Moor them apart." },
      "The coat is silent. There is nothing on it now but thread.",
    },
  },
  stages = {
    late.scene("first", {
      id = "whirl", objective = "Harpoon one of the houseboats as it swings past", system = "ninth", retry = true,
      mark = { "m.first", "m.second" }, start = foul, tick = tame,
    }),
    late.scene("first", {
      id = "first", objective = "Moor the Marigold in the ring", tow = "m.first", system = "ninth", pos = PLOTS[1],
      range = 130, tick = function(m) late.hold(m.second, m.second.pos) end,
      radio = { { trader = "Sixty years I've had that man's washing in my window.", name = "Marigold" } },
    }),
    late.scene("second", {
      id = "second", objective = "Moor the Good Intent in the ring", tow = "m.second", system = "ninth",
      pos = PLOTS[2], range = 130, tick = function(m) late.hold(m.first, PLOTS[1]) end,
      start = function() player.ship:let_go() end,
      radio = { { drifter = "Upwind of the fish, if you would.", name = "Good Intent" } },
    }),
    { id = "home", radio = { { gannet = "Marigold, home. Good Intent, home." } } },
  },
  on = { finish = name_the_street },
})
