local chapters = require("chapters")
local late = require("dark_late")
local story = require("story")

-- Each bell's place, and the least and most speed in m/s at which it rings true.
local BELLS = { { vec(2200, -900), 15, 35 }, { vec(1500, 100), 35, 55 }, { vec(2700, 600), 50, 90 } }
local TOLLS = {
  { { lucan = tr_noop("That is for the crews.") } },
  { { lucan = tr_noop("That is for the passengers. There were thirty children.") } },
  { { lucan = tr_noop("And that is for those who waited. I had not expected it to carry so far.") } },
}

---@param m table
local function hang_bells(m)
  late.show_ending(m)
  m.bells, m.next, m.speed = {}, 1, 0
  for i, bell in ipairs(BELLS) do
    m.bells[i] = late.put("dark_late_bell", "pall", bell[1])
  end
  m.clapper, m.bell = late.put("dark_late_clapper", "pall", { 1000, -900 }), m.bells[1]
  world.current({ system = "pall", pos = { 2000, 0 }, radius = 2200, drag = 0.02 })
end

---@param m table
local function call_the_speed(m)
  local bell = BELLS[m.next]
  m.speed = m.clapper.vel:length()
  mission.objective(tr("Throw the clapper at the marked bell, at {} to {} m/s. It is doing {} m/s", bell[2], bell[3],
    chapters.whole(m.speed)))
end

---@param m table
---@param e Event
local function strike(m, e)
  if e.ship ~= m.clapper or e.target ~= m.bell or not late.knock(m) then
    return
  elseif m.speed < BELLS[m.next][2] or m.speed > BELLS[m.next][3] then
    player.tell(tr("A clank, at {} m/s. Strike it again.", chapters.whole(m.speed)), true)
    return
  end
  world.effect("ring", m.bell, { size = 900, colour = late.AMBER })
  world.sound("hail")
  mission.radio(TOLLS[m.next])
  if m.next == #BELLS then
    mission.next()
  else
    m.next, m.bell = m.next + 1, m.bells[m.next + 1]
  end
end

---@param m table
local function leave_bells(m)
  chapters.remove_ships(m)
  world.change("pall", {
    stations = {
      crews_bell = late.landmark(tr_noop("The Crews"), "dark_late_bell", BELLS[1][1], 110),
      passengers_bell = late.landmark(tr_noop("The Passengers"), "dark_late_bell", BELLS[2][1], 110),
      waiting_bell = late.landmark(tr_noop("Those Who Waited"), "dark_late_bell", BELLS[3][1], 110),
    },
  })
end

---@type MissionFile
return story.chapter("night_watch", {
  title = "Three bells",
  text = "Ring three bells for the lost ships, each harder than the last. Tow the clapper straight at a bell, let \z
    go, and step aside.",
  reward = 26000,
  load = 420,
  standing = { lamplighters = 5 },
  objects = { "dark_late_bell", "dark_late_clapper" },
  offer = {
    when = function() return campaign.story_ending == "light" end,
    talk = {
      { lucan = "I have resigned, and had three bells cast. Tow the clapper at each, let go, and stand aside. The \z
        first is to be struck softly, and the last as hard as you can bear." },
      { lucan = "I am aware that there is no air. The operator here has wired them to the distress band." },
    },
  },
  stages = {
    late.scene("clapper", {
      id = "toll", objective = "Throw the clapper at the marked bell", system = "pall", retry = true,
      mark = { "m.clapper", "m.bell" }, start = hang_bells, tick = call_the_speed, on = { impact = strike },
    }),
    { id = "hush", objective = "Listen", survive = 8, traffic = false },
  },
  on = { finish = leave_bells },
})
