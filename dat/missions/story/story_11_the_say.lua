local story = require("story")

---@type MissionFile
return story.chapter("lamp_house", {
  title = "Whoever has the line",
  text = "There are two things that can be done with the Wick, and only one Wick. Either will take a Bollard's pull, \z
    and then a skipper in a second tug.",
  offer = {
    after = { "story_10_two_lines" },
    talk = {
      "It takes three days to get them all round one table. Vane has brought his own chair.",
      { ansa = "There are two ways to do it, and we can't go back on either, I've checked. Are you ready? You can \z
        say no. I would." },
    },
  },
  stages = {
    {
      id = "council",
      talk = {
        { ansa = "Either we light the new Wick before we put out the old, and the beacons never blink, and everyone \z
          in the jump goes out with the old light. They wouldn't feel it. I don't think they would." },
        { ansa = "Or we burn the old one all at once, and it throws them clear, alive, 94 times in 100. Sorry, 93. \z
          But then nothing can be lit in that socket until it cools, and that's nine days." },
        { holt = "One: I can empty the lanes. Two: I cannot put a surgeon on every rock. Three: people will die of \z
          it who are now having breakfast, and Cinder will lose its furnace. I am against." },
        { gannet = "Marigold. Good Intent. Two Sisters. Patience. They are not dead. They are late." },
        { lucan = "I once staked the Reach upon a thing that ought to have worked. I will not vote to do it twice, \z
          even to be forgiven." },
        { bram = "That furnace is nine thousand dinners, comrades, and one's mine. But we've never passed a ship \z
          that was signalling, and we'd not know how to start. For!" },
        { odile = "My brother was three. They shut off his deck. I've still got the boots. Keep the lights on. She \z
          would." },
        { vane = "Three all, and I could not possibly take a side, having quoted for both. But either way it is a \z
          tow, my dear pilot, and I believe we have a charming old law about who gets the say." },
      },
      next = "choose",
    },
    {
      id = "choose",
      talk = {
        "They all look at you. Somewhere under the floor, a pump that has been off for sixty years is getting back \z
          into its stride.",
      },
      choices = {
        { text = "Keep the beacons lit, and let the lost ships go.", next = "light" },
        { text = "Bring them out, and bear nine days of Dark.", next = "home" },
        { text = "Take me through it again.", next = "council" },
      },
    },
    {
      id = "light", last = true,
      start = function() campaign.story_side = "light" end,
      talk = {
        "Gannet gets up. The coat takes a long time to reach the door, and rings all the way.",
        { gannet = "You have my word as far as this table. It stops here." },
        { holt = "One: we must be quick. Two: you will require a Bollard, or a Capstan and a skipper, and at the end \z
          a skipper in any case. Three: remain in the bar." },
      },
    },
    {
      id = "home", last = true,
      start = function() campaign.story_side = "home" end,
      talk = {
        { holt = "No regulation prevents your deciding. I shall look up whether one prevents your doing it." },
        { odile = "You're wrong. Take my gloves. Get a Bollard's worth of pull, and hire a skipper. I'm going home \z
          to count the grain." },
        { lucan = "It will need a great deal of something that burns. Be so good as to wait in the bar. I am afraid \z
          that I know where there is some." },
      },
    },
  },
})
