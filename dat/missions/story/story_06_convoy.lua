local story = require("story")

local PATCHING_TIME = 15 -- s

---@type MissionFile
return story.chapter("tern", {
  title = "Four days' fuel",
  text = "Lead three fuel carriers to Cinder Works, and warn Bram Okoro. At least two must arrive. They jump with you \z
    if they are within 2.5 km.",
  reward = 9000,
  standing = { compact = 12 },
  offer = {
    after = { "story_05_two_pulls" },
    talk = {
      { odile = "People think the Dark was the ships. It was also nine days with nothing coming in. On Haven we ate \z
        the seed corn, and then they started shutting off decks." },
      { odile = "Cinder's worst placed. If their furnace cools, it never lights again. I've got three fuel carriers \z
        going there, and no Guild escort until the forms come back." },
      { odile = "Keep them close, and ask for Bram Okoro. He's the second best tug master in the Reach, and he'll \z
        believe you." },
    },
  },
  stages = {
    {
      id = "convoy", objective = "Lead the carriers to Cinder Works", escort = "m.carriers", to = "cinder_works",
      need = 2,
      spawn = {
        carriers = {
          ship = "mule", name = "Fuel carrier", count = 3, faction = "compact", ai = "escort",
          cargo = { volatiles = 20 }, system = "alder", pos = { 700, -300 }, spread = 300,
        },
      },
      on = {
        enter = function(m, e)
          if e.system == "harrow" and not m.raiders then
            m.raiders = story.raiders("tick", 2)
            player.tell("Two Wreckers, closing. Stay with the carriers: they have turrets.", true)
          end
        end,
        disabled = function() mission.timer(PATCHING_TIME, "patch") end,
      },
      timers = {
        patch = function(m)
          for _, carrier in ipairs(m.carriers) do
            if carrier.disabled and carrier:repair() then
              player.tell("A carrier has patched herself up.")
            end
          end
        end,
      },
    },
    {
      id = "furnace",
      talk = {
        "Bram Okoro hears you out in the canteen, standing up.",
        { bram = "With what you've brought, and every tank full, Number One can go four days. Last time we got to \z
          nine by burning the old town. We haven't another town." },
        { bram = "Those Wreckers weren't after fuel, you know. They've been at anything that goes near a beacon, and \z
          they asked our last driver if he'd seen a girl with two watches." },
        { bram = "There's a Commodore in the bar who wants to know why. Go carefully. Saying good morning is \z
          chargeable." },
      },
    },
  },
})
