local story = require("story")

-- Slow and half armed, so that a Dray can beat it, and catch it once it drifts.
local LOOKOUT = { based_on = "magpie", name = "Dunnock's Magpie", thrust = 11000, speed = 110, shield = 60 }

---@type MissionFile
return story.chapter("cinder_works", {
  title = "In a condition to talk",
  text = "Gannet's lookout is watching Vane Yard, in Ossuary. Shoot until his ship is disabled, stop, and tow him in. \z
    Vane has offered a Capstan on top of the Guild's fee.",
  reward = 6000,
  standing = { guild = 6, salvors = 10 },
  offer = {
    after = { "story_06_convoy" },
    talk = {
      { holt = "Holt, Guild command. The Lamplighters tell me that nothing is wrong, and have ordered nine hundred \z
        metres of tow rope. The Wreckers have stopped robbing people and started reading logs." },
      { holt = "I dislike being the only one who doesn't know. Gannet keeps a lookout off Vane Yard, name of Dunnock, \z
        who runs from a uniform but would fancy his chances with you." },
      { holt = "Disable him, stop shooting, and tow him in. Mr Vane is so tired of being looked at that he has put up \z
        a new tug. Mend your armour before you go." },
    },
  },
  stages = {
    { id = "go", visit = "ossuary", objective = "Fly to Ossuary" },
    {
      id = "fight", objective = "Disable Dunnock's ship. Do not destroy it", disable = "m.lookout",
      start = function(m)
        m.lookout = world.spawn(LOOKOUT, {
          system = "ossuary", pos = { -1200, -1900 }, outfits = { "rivet_gun" },
          faction = "wreckers", ai = "fighter", memory = { fearless = true },
        })
      end,
    },
    {
      id = "tow", objective = "Hold your fire, and tow Dunnock to Vane Yard", tow = "m.lookout", to = "vane_yard",
      talk = {
        { raider = "All right! Finger off the button, I've got a sandwich in here and it's all I \z
          own.", name = "Dunnock" },
      },
    },
    {
      id = "questions",
      talk = {
        "Dunnock is given the excellent coffee. He holds out for nearly a cup.",
        { raider = "Who d'you think Wreckers are? We're who was left on the dock. We went out to the Graves to look \z
          for our people, and then we had to eat.", name = "Dunnock" },
        { raider = "Two hundred and twelve ships never came out, wrecked or otherwise. Gannet has the names. Whatever \z
          the Lamplighters are going to do at Ninth, it finishes them, so nobody's getting to \z
          Ninth.", name = "Dunnock" },
        { vane = "How awkward. Your Capstan is in my shipyard, pilot, and I should change into it now. Then come to \z
          the bar, which has a view of what his friends are building." },
      },
    },
  },
  on = {
    finish = function()
      player.give_ship("capstan")
      player.tell("A Capstan is waiting for you in the Shipyard at Vane Yard.")
    end,
  },
})
