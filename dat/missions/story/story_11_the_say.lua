local story = require("story")

---@type MissionFile
return story.chapter("lamp_house", {
  title = "Whoever has the line",
  text = "There are two things that can be done with the Wick, and only one Wick.",
  offer = {
    after = { "story_10_two_lines" },
    talk = {
      "It takes three days to get them all round one table. Vane has brought his own chair.",
      { ansa = "There are two ways to do it, and we can't go back on either. You ought to hear this, if you're \z
        ready." },
    },
  },
  stages = {
    {
      id = "council",
      talk = {
        { ansa = "One: we light the new Wick before we put out the old. The beacons never so much as blink. Everyone \z
          in the jump goes out with the old light, and doesn't feel it." },
        { ansa = "Two: we burn the old one all at once, and I think that it throws them clear, alive. But nothing can \z
          be lit in that socket until it cools. That's nine days." },
        { holt = "You think. With a fortnight's warning I can empty the lanes, but I can't put a surgeon on every \z
          rock. People will die of it who are now having breakfast, and Cinder loses its furnace." },
        { gannet = "Dozens, perhaps, against four thousand. They aren't dead, Commodore. They're late." },
        { lucan = "I once staked the Reach on a thing that ought to have worked. I will not vote to do it twice, even \z
          to be forgiven." },
        { bram = "That furnace is nine thousand livings, and mine's one. But I've never passed a ship that was \z
          signalling, and I don't know how I'd start." },
        { odile = "My brother was three. He was on one of the decks they shut off. I want her back more than any of \z
          you, and I say keep the lights on, because she would." },
        { vane = "Three all. I abstain, having quoted for both. But either way it's a tow, and I believe that we have \z
          a law about who gets the say." },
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
        { gannet = "You had my word as far as this table. It stops here." },
        { holt = "Then we had better be quick. Stay in the bar, pilot, and I'll bring the orders." },
      },
    },
    {
      id = "home", last = true,
      start = function() campaign.story_side = "home" end,
      talk = {
        { holt = "I can't stop you deciding. I shall have to think about whether I can stop you doing it." },
        { odile = "You're wrong, and thank you. I'm going back to Haven to count out the grain. It should be somebody \z
          who remembers." },
        { lucan = "It will need a great deal of something that burns. Stay in the bar a moment. I believe I know \z
          where there is some." },
      },
    },
  },
})
