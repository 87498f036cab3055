local story = require("story")

---@type MissionFile
return story.chapter("lamp_house", {
  title = "The new Wick",
  text = "Tow the new Wick from First Light to the Lamp House. The Wreckers will try to stop it, and Holt is lending \z
    you two gunships.",
  reward = 30000,
  load = 600,
  standing = { guild = 10 },
  offer = {
    after = { "story_11_the_say" },
    when = function() return campaign.story_side == "light" end,
    talk = {
      { holt = "The new Wick is at First Light. It took thirty years to grind and there isn't a spare, so Gannet has \z
        only to stop you once." },
      { holt = "You'll have two of my Harriers. Let them do the fighting, and keep towing. There will be no charge, \z
        and I'd be obliged if you didn't spread that about." },
    },
  },
  stages = {
    {
      id = "fetch", objective = "Collect the new Wick at First Light, in Candle", land = "first_light",
      start = function(m)
        story.open_lamp_house(m)
        story.lower_to("wreckers", -50)
      end,
    },
    {
      id = "tow", objective = "Tow the new Wick to the Lamp House, in Ninth", tow = "m.wick", to = "m.house",
      talk = {
        "The whole order has come down to see it off, in socks. A very old sister gives it a last rub with her sleeve.",
      },
      spawn = { wick = { object = "story_new_wick", system = "candle", pos = { 550, -1000 }, spread = 0 } },
      start = function(m) m.guards = story.guards("candle", { -100, -1700 }) end,
      on = {
        enter = function(m, e)
          if e.system == "ninth" and not m.raiders then
            m.raiders = { story.raiders("magpie", 1), story.raiders("tick", 2) }
            mission.say({ { gannet = "I asked for volunteers, and took only those who have somebody in there. I'd do \z
              the same in your seat, tug. Now you do the same in mine." } })
          end
        end,
      },
    },
    {
      id = "after",
      start = function(m) story.remove_ships(m.raiders or {}) end,
      talk = {
        "What is left of the Wreckers turns for home. Ansa signs for the Wick, and does not look at you.",
        { ansa = "I'll do the sums properly. I said I would, whichever it was. The Keeper's in the bar, and he's \z
          asked for the winch." },
      },
    },
  },
})
