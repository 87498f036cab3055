local story = require("story")

local PARKED = { -3000, 1500 }
local BRAKING = 3.5 -- m/s², which a Dray and Bram's Bollard can manage between them
local SHIFT_TIME = 6 -- s for both tugs to get round to the other side

---@param m table
local function call_the_pull(m)
  if not m.bram.alive then
    mission.fail("Bram's tug was lost. He got out, and has borrowed another.")
    return
  elseif m.bram.disabled then
    m.bram:repair()
  end
  local speed = story.speed(m.station)
  local stopping = speed * SHIFT_TIME + speed ^ 2 / (2 * BRAKING)
  if not story.line_on(m.station) then
    mission.objective("Put your line on the Lamp House, beside Bram's")
  elseif speed > 45 and stopping > m.station:distance(story.BERTH) then
    mission.objective(tr("Get behind it and pull back, to under 45 m/s: {}", math.floor(speed + 0.5)))
  else
    mission.objective(nil)
  end
end

---@type MissionFile
return story.chapter("first_light", {
  title = "Moving house",
  text = "Move the Lamp House, 9,000 t, to its berth beside the Wick in Ninth. Bram Okoro takes a second line, and \z
    pulls when and where you do. Bring a Capstan or better.",
  reward = 18000,
  standing = { lamplighters = 12, compact = 5 },
  offer = {
    after = { "story_09_the_wick" },
    talk = {
      { lucan = "Nothing can be done to the Wick without the Lamp House, which has the cranes. We towed it aside \z
        afterwards so as not to have to look at it. It weighs nine thousand tonnes." },
      { bram = "The Compact's voted me to you, by eight hundred to six. Bring the Capstan or better. You lead, and \z
        I'll pull when you pull and go round when you go round." },
      { bram = "A station takes as long to stop as it did to start. When we're half way, get behind it." },
    },
  },
  stages = {
    {
      id = "go", visit = "ninth", objective = "Meet Bram in Ninth",
      start = function()
        if campaign.story_lamp_house then
          mission.go("land")
        end
      end,
    },
    story.ticking(call_the_pull, {
      id = "haul", objective = "Haul the Lamp House to its berth. Bram pulls as you do",
      tow = "m.station", system = "ninth", pos = story.BERTH, range = 350,
      start = function(m)
        m.station = world.spawn("story_lamp_house", { pos = PARKED })
        m.wick = world.spawn("story_old_wick", { pos = story.SOCKET })
        m.bram = world.spawn({ based_on = "bollard", name = "Bram's Bollard", armour = 3000 }, {
          pos = { PARKED[1] + 150, PARKED[2] - 450 }, faction = "compact", tow_assist = true,
          ai = "second_tug", memory = { load = m.station },
        })
      end,
    }),
    {
      id = "land", objective = "Land at the Lamp House", land = "m.house",
      start = function(m)
        story.open_lamp_house(m, m.station and m.station.pos)
        if m.station then
          world.remove(m.station)
          mission.say({ { bram = "Moorings have got her. I've moved some things, but never one with curtains. Come \z
            inside." } })
        end
      end,
    },
    {
      id = "idea",
      talk = {
        "The lights come on a deck at a time. Ansa goes straight to the old instruments, and after an hour she starts \z
          checking one watch against the other.",
        { ansa = "Every blink throws something out, because the Wick flares when it catches again. So if it flared \z
          enough, all at once... Oh, I wish I hadn't thought of that." },
        { ansa = "Get everybody to come to the bar. Gannet too." },
      },
    },
  },
})
