local story = require("story")

---@type MissionFile
return story.chapter("last_orders", {
  title = "Nine days",
  text = "Gannet says to go and listen at Ninth, and then to ask Keeper Lucan at First Light what he did there.",
  reward = 9000,
  offer = {
    after = { "story_08_the_boom" },
    talk = {
      { gannet = "Two hundred and twelve tags, four thousand people. This one's my father. He is twenty-six." },
      { gannet = "Every beacon in the Reach takes its light from one lamp, at Ninth, called the Wick. Our people are \z
        caught in that light like flies in a beam. It's guttering, and the order means to put in a new one." },
      { gannet = "Go and park by it with your radio on. Then ask Keeper Lucan what he was doing sixty years ago. I'll \z
        pay you, so that you can say it was only a job." },
    },
  },
  stages = {
    {
      id = "listen", objective = "Fly up to the Wick, in Ninth", approach = "m.wick", range = 400,
      spawn = { wick = { object = "story_old_wick", system = "ninth", pos = story.SOCKET, spread = 0 } },
    },
    {
      id = "ask", objective = "Find Keeper Lucan at First Light, in Candle", land = "first_light",
      talk = {
        "It is smaller than you expected, and somebody has patched it with a baking tray. The radio fills with a hum. \z
          Ansa records a minute of it, and plays it back fast.",
        "It is two hundred and twelve ships, all asking traffic control about the delay. Most of them are being quite \z
          polite.",
        { ansa = "They taught us that it's the sound of the lamp. We have a hymn in the same key." },
      },
    },
    {
      id = "confession",
      talk = {
        "Keeper Lucan is filling the lamp in the window. He does not ask why you have come.",
        { lucan = "A Wick lasts about sixty years. Changing it takes eleven seconds, and we thought that nobody need \z
          be troubled with eleven seconds. So we gave no warning." },
        { lucan = "We put out the old one, and a tug brought up the new. The boy on the winch was anxious to be \z
          quick. He snatched, and the line parted." },
        { lucan = "It went off into the dark at forty metres a second, unlit. It took us nine days to find it. That \z
          is the whole of the mystery, and I was nineteen." },
        { ansa = "You stamped my reports." },
        { lucan = "Yes. When the Wick was lit it caught hold of those who had not yet been thrown out, and when it \z
          goes, they go. I have been putting it off, and I can't any longer." },
        { lucan = "I need a tug. I shall be in the bar, where I have not been before." },
      },
    },
  },
})
