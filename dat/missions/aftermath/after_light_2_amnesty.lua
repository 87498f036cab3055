local chapters = require("chapters")
local late = require("dark_late")
local story = require("story")

local GUN, FROM, TO = vec(-2300, 1400), vec(-1350, 400), vec(-1350, 2400)
local AHEAD, COVER, RELOAD, MOST_HITS = 300, 140, 5, 5 -- m toward the gun, m off its line, s, and hits

---@param m table
local function lay_siege(m)
  late.show_ending(m)
  m.gun = late.put({ based_on = "site_false_lamp", name = tr_noop("Mourners' gun") }, "gallows", GUN)
  m.door = late.put("dark_late_door", "gallows", FROM + { -200, -900 })
  m.launch = late.put({ based_on = "mule", name = tr_noop("Amnesty boat") }, "gallows", FROM, { faction = "traders" })
  m.mark, m.run, m.hits = FROM + (GUN - FROM):unit() * AHEAD, 0, 0
  world.hard_place({ system = "gallows", pos = GUN, radius = 2100, name = tr("the gun's reach") })
end

---@param m table
local function run_the_gun(m)
  m.run = m.run + chapters.TICK * (m.run > 1100 and 42 or 28)
  m.launch:move_to(FROM + (TO - FROM):unit() * math.min(m.run, (TO - FROM):length()))
  m.mark, m.fire_at = m.launch.pos + (GUN - m.launch.pos):unit() * AHEAD, m.fire_at or world.time + RELOAD
  if world.time >= m.fire_at then
    local struck = late.off_line(m.door.pos, GUN, m.launch.pos) < COVER and m.door or m.launch
    world.effect("beam", m.gun, { to = struck, size = 120, colour = "#ff4b3e" })
    world.effect("explosion", struck, { size = 50 })
    world.sound("heavy_gun", struck.pos)
    m.fire_at, m.hits = world.time + RELOAD, m.hits + (struck == m.launch and 1 or 0)
  end
  mission.objective(tr("Keep the door in the moving ring, between the gun and the boat. Hits: {} of {}", m.hits,
    MOST_HITS))
  if m.hits >= MOST_HITS or not m.launch.alive then
    mission.fail(tr("The boat has been driven back to Last Orders."))
  elseif m.launch:distance(TO) < 100 then
    mission.next()
  end
end

---@return table[]
local function last_words()
  return campaign.story_guns and { { gannet = tr("Forty go. Dunnock does not. Do not come here again.") } } or {
    { dunnock = tr("You held your fire at Ninth, so I talked them into it. Is there a canteen?") },
  }
end

---@param m table
local function thin_the_ranks(m)
  chapters.remove_ships(m)
  world.change("gallows", { traffic = { ticks = false } })
  world.change("ninth", {
    traffic = { pardoned = { ship = "dray", count = 2, faction = "salvors", ai = "trader", pos = { 0, 600 } } },
  })
end

---@type MissionFile
return story.chapter("lamp_house", {
  title = "Amnesty",
  text = "Forty Wreckers want to leave Gallows, and the rest have a gun on the way out. Tow a vault door along \z
    beside their boat, as a shield.",
  reward = 28000,
  load = 700,
  pull = 30000,
  standing = { guild = 5 },
  objects = { "dark_late_door", "site_false_lamp" },
  offer = {
    when = function() return campaign.story_ending == "light" end,
    talk = {
      { holt = "One: forty Wreckers have accepted my amnesty. Two: the remainder have a gun. Three: you will keep a \z
        door between the former and the latter." },
      { holt = "Four: it is the door of the Guild's vault, and I should like it back by Monday." },
    },
  },
  stages = {
    { id = "go", objective = "Fly to Gallows", visit = "gallows", traffic = false },
    late.scene("door", {
      id = "door", objective = "Bring the vault door to rest in the ring", tow = "m.door", system = "gallows",
      pos = "m.mark", range = 130, retry = true, start = lay_siege,
    }),
    late.scene("door", {
      id = "run", objective = "Keep the door between the gun and the boat", system = "gallows", pos = "m.mark",
      range = COVER, mark = { "m.door" }, tick = run_the_gun,
      radio = { { holt = "The boat is under way, northward. She will panic at about half way, and go faster." } },
    }),
    { id = "clear", talk = last_words },
  },
  on = { finish = thin_the_ranks },
})
