local story = require("story")

---@type MissionFile
return story.chapter("haven", {
  title = "Still warm",
  text = "A workboat has turned up off Haven, and nobody saw it come. Odile Marrow would like it in her yard.",
  reward = 3000,
  bonus = 0.3,
  load = 30,
  offer = {
    talk = {
      { odile = "How's my tug? Don't tell me, I heard you dock." },
      { odile = "The beacon blinked this morning, and when it stopped there was a workboat out there. No flight plan, \z
        no mother ship, and a make I haven't seen since I was small." },
      { odile = "Fetch it in. Take up the slack gently: a line will stand any amount of pulling, but it won't stand a \z
        snatch." },
    },
  },
  stages = {
    {
      id = "tow", objective = "Harpoon the workboat and bring it in to Haven",
      spawn = { boat = { object = "story_workboat", system = "alder", pos = { 500, 1400 }, spread = 0 } },
      tow = "m.boat", to = "haven",
    },
    {
      id = "flask",
      talk = {
        "The boat is empty. Its licence ran out sixty years ago, in the week of the Dark, and there is no dust on it.",
        { dockhand = "There's a flask under the seat, in a sort of woollen sock. Whoever knitted that wants locking \z
          up." },
        "He unscrews the top. The tea is still hot.",
        { odile = "Give me that." },
        "She holds it for some time, and then puts it in her overalls.",
        { odile = "If one's come out, there'll be others. Find me in the bar." },
      },
    },
  },
})
