local story = require("story")

---@type MissionFile
return story.chapter("lamp_house", {
  title = "Four hundred years of oil",
  text = "Tow the order's store of lamp oil from First Light to the Lamp House. Commodore Holt has not said that you \z
    may.",
  reward = 10000,
  load = 800,
  offer = {
    after = { "story_11_the_say" },
    when = function() return campaign.story_side == "home" end,
    talk = {
      { lucan = "We keep four hundred years' supply of oil, for the lamp in the window. I voted against you, and I \z
        still would. Here is the key." },
      { lucan = "The Commodore left early, and in a frigate. If you should meet, I would talk. It is a very large \z
        frigate." },
    },
  },
  stages = {
    {
      id = "fetch", objective = "Collect the oil at First Light, in Candle", land = "first_light",
      start = story.open_lamp_house,
    },
    {
      id = "hook", objective = "Put a line on the oil", hook = "m.oil", system = "candle",
      talk = {
        "The cellarer pumps it all into one tank. She keeps back a pint, for the window, and dares you to mention it.",
      },
      spawn = {
        oil = { object = "story_oil", pos = { 550, -1000 }, spread = 0 },
        frigate = { ship = "bastion", name = "Final Demand", faction = "guild", pos = { 2300, -1300 }, spread = 0 },
      },
    },
    {
      id = "face", objective = "Target Holt's frigate and hail it", hail = "m.frigate",
      start = function() player.tell("The Final Demand has its guns on the oil.", true) end,
    },
    {
      id = "holt",
      talk = {
        { holt = "One round into that tank, and there is only one plan left. I have been sitting here with the order \z
          written out." },
        { holt = "My staff put it at forty dead, in nine days. I shall have to write to the families. Tell me what to \z
          put." },
      },
      choices = {
        { text = "Put that I chose it. Give them my name.", next = "name" },
        { text = "Put that we'd have come for them too.", next = "them" },
      },
    },
    {
      id = "name", next = "tow",
      talk = { { holt = "I shall, and some of them will use it. It's more than anybody did last time." } },
    },
    { id = "them", talk = { { holt = "They won't care for that. But it's what the Guild was for, before we found out \z
      that we could charge." } } },
    {
      id = "tow", objective = "Tow the oil to the Lamp House, in Ninth", tow = "m.oil", to = "m.house",
      talk = {
        { holt = "Guns, stand down. Signal every port: the beacons go out in fourteen days, for nine, and every Guild \z
          hull is to carry doctors until then. Get that thing out of my sight, pilot." },
      },
    },
    {
      id = "fortnight",
      talk = {
        "It is the busiest fortnight that the Reach has known. Wreckers are seen delivering things. On the last \z
          evening, for the first time in history, there is nobody in any lane.",
        { ansa = "I've checked it eleven times, and been sick twice. Come to the bar when you're ready." },
      },
    },
  },
  on = {
    finish = function()
      world.news("Notice of Dark", "The beacons will be out for nine days. Lay in food, air and medicine, and do not \z
        be in a jump. The Guild wishes it known that this was not its idea.")
    end,
  },
})
