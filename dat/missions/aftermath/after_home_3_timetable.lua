local chapters = require("chapters")
local late = require("dark_late")
local story = require("story")

local CENTRE, RADIUS, RATE = vec(-300, -200), 1100, 1.4 -- m, and degrees a second
local ABEAM, REACH, MATCHED, TRANSFER = 240, 130, 20, 12 -- m off her side, m from there, m/s, and s

---@param m table
local function set_off(m)
  late.show_ending(m)
  local angle = math.random(0, 359)
  m.liner = world.spawn({ based_on = "halcyon", name = tr_noop("The 4.15") }, {
    pos = CENTRE + vec(RADIUS, 0):rotated(angle), faction = "traders", assist = "off",
  })
  m.angle = angle
  m.liner:set({ invulnerable = true })
  m.lighter, m.side, m.passed, m.mark = late.put("dark_late_lighter", "ninth", CENTRE), -1, 0, m.liner.pos
end

---@param m table
local function keep_station(m)
  -- She gives way to nobody, so her course is set and not flown.
  m.angle = m.angle + RATE * chapters.TICK
  m.liner:place({
    pos = CENTRE + vec(RADIUS, 0):rotated(m.angle), vel = vec(0, RADIUS * math.rad(RATE)):rotated(m.angle),
    heading = m.angle + 90,
  })
  m.mark = m.liner.pos + (m.liner.pos - CENTRE):unit() * (ABEAM * m.side)
  local slip = (m.lighter.vel - m.liner.vel):length()
  if story.line_on(m.lighter) and m.lighter:distance(m.mark) < REACH and slip < MATCHED then
    m.passed = m.passed + chapters.TICK
    world.effect("beam", m.lighter, { to = m.liner, size = 30, colour = late.AMBER })
  end
  mission.objective(story.line_on(m.lighter) and tr("Keep the lighter in the moving ring, within {} m/s of her: {}. \z
    Sacks left: {}", MATCHED, chapters.whole(slip),
    chapters.whole(TRANSFER - m.passed)) or nil)
  if m.passed >= TRANSFER and m.side == 1 then
    m.liner:move_to({ 1200, -4800 })
    mission.next()
  elseif m.passed >= TRANSFER then
    m.side, m.passed = 1, 0
    mission.radio({ { control = tr("Inward mail aboard. Outward mail is far side. Cross astern. Control out.") } })
  end
end

---@type MissionFile
return story.chapter("lamp_house", {
  title = "The 4.15",
  text = "One late captain will not stop until she has made up the time. Hold the mail lighter abreast of her liner, \z
    on each side in turn, and then bring it back.",
  reward = 20000,
  load = 380,
  objects = { "dark_late_lighter" },
  offer = {
    repeatable = true, cooldown = 480,
    when = function() return campaign.story_ending == "home" end,
    talk = {
      { control = "Mail for the 4.15. Transfer under way, both sides. Vessel declines to stop. Vessel is sixty years \z
        behind schedule, and gaining. Control out." },
    },
  },
  stages = {
    late.scene("lighter", {
      id = "abeam", objective = "Harpoon the mail lighter", system = "ninth", pos = "m.mark", range = REACH,
      mark = { "m.lighter" }, retry = true, start = set_off, tick = keep_station,
    }),
    { id = "back", objective = "Bring the lighter in to Late Arrivals", tow = "m.lighter", to = "m.house" },
  },
  on = { finish = chapters.remove_ships },
})
