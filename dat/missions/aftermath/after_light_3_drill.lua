local chapters = require("chapters")
local late = require("dark_late")
local story = require("story")

local SOCKET = vec(story.SOCKET)
local LOOSE, WEAK_LINK = 40, 24000 -- m/s, and kN

---@param m table
local function let_slip(m)
  late.show_ending(m)
  local way = vec(1, 0):rotated(math.random(-70, -10))
  m.wick = late.put({ based_on = "dark_late_dead_wick", name = tr_noop("Practice Wick") }, "ninth",
    SOCKET + way * 1500, { vel = way * LOOSE })
  m.last = SOCKET + way * 1100
  world.fog({ pos = SOCKET + way * 3000, radius = 2750, sight = 420 })
  world.hard_place({ pos = SOCKET + way * 2500, radius = 3000, name = tr("the drill ground") })
end

---@param m table
local function sound_for_it(m)
  mission.objective(tr("Find the practice Wick in the fog, and harpoon it. Range: {} m",
    10 * chapters.whole(player.ship:distance(m.wick) / 10)))
  if story.line_on(m.wick) then
    mission.next()
  end
end

---@param m table
local function mind_the_link(m)
  local line = story.line_on(m.wick)
  local share = late.effort(m, m.wick, 0.75) * player.ship.thrust / WEAK_LINK
  mission.objective(line and tr("Bring it to rest in the ring. The weak link parts at 100%: {}%",
    chapters.whole(100 * share)) or nil)
  if line and share > 1 then
    line:cut()
    world.sound("parted")
    m.effort, m.snatches = 0, (m.snatches or 0) + 1
    mission.adjust(tr("Weak links"), -2000 * math.min(m.snatches, 6))
    player.tell(tr("The link has parted. Twelve novices write that down."), true)
  end
end

---@type MissionFile
return story.chapter("lamp_house", {
  title = "Wick drill",
  text = "A practice Wick is let go into fog, unlit, at 40 m/s. Find it by its range, and bring it back on a weak \z
    link that parts if you snatch.",
  reward = 20000,
  load = 600,
  objects = { "dark_late_dead_wick" },
  offer = {
    repeatable = true, cooldown = 480,
    when = function() return campaign.story_ending == "light" end,
    talk = {
      { ansa = "I teach the novices now. Could you show them? We lose a Wick, a wooden one, well, mostly lead, and \z
        you find it and fetch it back without a snatch. You get six minutes. The record used to be nine days." },
    },
  },
  stages = {
    late.scene("wick", {
      id = "find", objective = "Find the practice Wick in the fog", system = "ninth", mark = { "m.last" },
      retry = true, deadline = 120, start = let_slip, tick = sound_for_it,
    }),
    late.scene("wick", {
      id = "back", objective = "Bring the practice Wick to rest in the ring", tow = "m.wick", system = "ninth",
      pos = SOCKET + { 350, 0 }, range = 170, deadline = 240, tick = mind_the_link,
    }),
    { id = "marks", radio = { { ansa = "Did everyone see that? No, it's fog. Sorry. It was very good." } } },
  },
  on = { finish = chapters.remove_ships },
})
