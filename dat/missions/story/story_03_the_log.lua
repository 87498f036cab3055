local story = require("story")

---@type MissionFile
return story.chapter("verge_station", {
  title = "No fault found",
  text = "Ansa Teague wants the log of a beacon tender that is adrift in Fallow, and then a lift to Meridian.",
  reward = 6500,
  standing = { lamplighters = 3 },
  offer = {
    after = { "story_02_first_line_on" },
    talk = {
      { ansa = "Ansa Teague, technician, third class. The beacons are blinking, all of them at the same instant. I've \z
        reported it five times, and it comes back stamped No Fault Found." },
      { ansa = "There's an unmanned tender in Fallow that has logged every blink for years. It broke down last month, \z
        and the order is in no hurry to collect it." },
      { ansa = "Put me alongside, then drop me at Meridian. I can pay you out of the lens-cloth budget. Nobody has \z
        ever asked what a lens cloth costs." },
    },
  },
  stages = {
    {
      id = "board", objective = "Match speed with the tender in Fallow, and board it", system = "fallow",
      spawn = { tender = { object = "story_tender", pos = { 1900, -1900 }, vel = { -14, 6 }, spread = 0 } },
      board = "m.tender",
    },
    {
      id = "run", objective = "Take Ansa to Meridian Exchange", land = "meridian_exchange",
      start = function(m) m.raiders = story.raiders("tick", 1) end,
      talk = {
        "Ansa is gone for six minutes, and comes back with a drum of paper under each arm.",
        { ansa = "Somebody's been here before us, and often. They've read the log, wound it back neatly and oiled the \z
          spindle." },
        { raider = "That's ours to read, tug. Put it back." },
        { ansa = "That's a Wrecker. Since when do they oil things? Shoot him or run, I don't mind which." },
      },
    },
    {
      id = "sums",
      talk = {
        "She unrolls the log down the length of the arrivals hall and walks along it in her socks.",
        { ansa = "One blink a year, then one a month, and now it's every few days. It looks just like the last page \z
          before the Dark." },
        { ansa = "The next is a big one, and it's due about now. I do hope nobody's in the jump. Why are those people \z
          running to the bar?" },
      },
    },
  },
})
