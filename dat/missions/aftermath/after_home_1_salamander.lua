local chapters = require("chapters")
local late = require("dark_late")
local story = require("story")

local HEARTH, YARD = vec(300, 1300), vec(1500, 2200)
local SIDES, HEAVE = { 140, 40, 140, 40 }, 4 -- The bearing of each pull in degrees, and its length in s

---@param m table
local function lay_hearth(m)
  late.show_ending(m)
  m.plug, m.side, m.heaved = late.put("dark_late_salamander", "cinder", HEARTH), 1, 0
  m.jaws = {
    late.put("site_crib", "cinder", HEARTH + { -210, -130 }, { heading = -45 }),
    late.put("site_crib", "cinder", HEARTH + { 210, -130 }, { heading = 45 }),
  }
  m.mark = HEARTH + vec(330, 0):rotated(SIDES[1])
  world.hard_place({ system = "cinder", pos = HEARTH + { 500, 500 }, radius = 1200, name = tr("the old hearth") })
end

---@param m table
local function rock(m)
  late.hold(m.plug, HEARTH)
  local is_true = (player.ship.pos - HEARTH):unit():dot((m.mark - HEARTH):unit()) > 0.88
  local share = story.line_on(m.plug) and late.tension(m.plug) / late.PULL or 0
  if is_true and share > 0.8 then
    m.heaved = m.heaved + chapters.TICK
    world.effect("sparks", HEARTH + { 0, -90 }, { size = 120, colour = late.AMBER })
  end
  mission.objective(tr("Pull toward the marker, at over 80%: {}%. Heave {} of {}", chapters.whole(100 * share), m.side,
    #SIDES))
  if m.heaved < HEAVE then
    return
  end
  world.sound("seam", HEARTH)
  m.side, m.heaved = m.side + 1, 0
  if m.side > #SIDES then
    mission.next()
  else
    m.mark = HEARTH + vec(330, 0):rotated(SIDES[m.side])
    player.tell(tr("It shifted. Now from the other side."), true)
  end
end

---@param m table
local function light_number_two(m)
  chapters.remove_ships(m)
  world.add_standing("compact", 12)
  world.change("cinder", {
    sky = { haze = "#2c1c18", glow = "#6a3a20" },
    stations = { number_two = late.landmark(tr_noop("Number Two"), "heavy_furnace", HEARTH, 120) },
    traffic = { ore_run = { ship = "mule", count = 2, faction = "compact", ai = "trader", pos = { -700, -1000 } } },
  })
  world.news(tr("Number Two lit"), tr("A small furnace has been lit at Cinder. A motion to keep the chairs was \z
    carried."))
end

---@type MissionFile
return story.chapter("cinder_works", {
  title = "The salamander",
  text = "Rock 4,200 t of cold iron out of Number One's hearth, by pulling from each side in turn, and tow it clear. \z
    It takes a Bollard, or a Capstan and a skipper.",
  reward = 30000,
  pull = late.PULL,
  objects = { "dark_late_salamander", "site_crib" },
  offer = {
    when = function() return campaign.story_ending == "home" end,
    talk = {
      { bram = "We came home, comrade! They voted on whether to speak to us, and it passed by nine. Pull the cold \z
        iron out of the hearth, left, right, like a tooth, and we can build a small furnace in the hole." },
      { bram = "It's called a salamander. The canteen doors are in it, and somebody's pie." },
    },
  },
  stages = {
    late.scene("plug", {
      id = "rock", objective = "Harpoon the salamander, and pull toward the marker", system = "cinder", retry = true,
      mark = { "m.plug", "m.mark" }, start = lay_hearth, tick = rock,
    }),
    late.scene("plug", {
      id = "clear", objective = "Bring the salamander to rest in the ring", tow = "m.plug", system = "cinder",
      pos = YARD, range = 260, radio = { { bram = "She's out! Mind, she takes some stopping." } },
    }),
    { id = "lit", radio = { { bram = "A tenth the size, and it'll still do toast. Come to supper, comrade!" } } },
  },
  on = { finish = light_number_two },
})
