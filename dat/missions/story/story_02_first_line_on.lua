local story = require("story")

local HEAD_START = 20 -- s before Vane's tug sets off

---@param m table
local function run_rival(m)
  if world.system ~= "verge" then
    return
  end
  m.off_at = m.off_at or world.time + HEAD_START
  if world.time >= m.off_at and m.rival.order ~= "tow" and m.rival:tow(m.van, m.van.pos) then
    player.tell("Vane's tug is under way.", true)
  end
end

---@type MissionFile
return story.chapter("haven", {
  title = "First line on",
  text = "A mail van from the Dark has come out at Verge. Get a line on it before Vane Salvage does.",
  reward = 4500,
  bonus = 0.3,
  load = 110,
  offer = {
    after = { "story_01_still_warm" },
    talk = {
      { odile = "Verge has had a blink too, and there's a mail van adrift. Corwin Vane is sending a tug. He has \z
        bought up everything that's come out this year, and nobody sees it again." },
      { odile = "There's only one law in salvage. Whoever has the line on has the say. Go and have it." },
    },
  },
  stages = {
    { id = "go", visit = "verge", objective = "Jump to Verge" },
    story.ticking(run_rival, {
      id = "race", objective = "Harpoon the mail van before Vane's tug does", system = "verge",
      spawn = {
        van = { object = "story_mail_van", pos = { -2200, 300 }, spread = 0 },
        rival = { ship = "capstan", name = "Vane 14", faction = "salvors", pos = { 2600, 3400 }, spread = 0 },
      },
      talk = {
        { rival = "Vane Fourteen to the antique. I'm going to finish my coffee, and then I'm going to take that van. \z
          No hard feelings." },
      },
      hook = "m.van",
      on = {
        tether = function(m, e)
          if e.ship == m.rival and e.target == m.van then
            mission.fail("Vane had the first line on. Odile will contest it, and you can run it again.")
          end
        end,
      },
    }),
    {
      id = "tow", tow = "m.van", to = "verge_station",
      start = function(m)
        m.rival:let_go()
        m.rival:move_to({ 2600, 3400 })
        player.tell("Vane 14: \"Yours. I'll tell him it was engine trouble.\"")
      end,
    },
    {
      id = "canteen",
      talk = {
        "The canteen puts its cards away. In the van are nine sacks of letters, and the ink on the top one smudges.",
        { vane = "Corwin Vane. Nicely done. I buy these to keep them quiet, you know, because people will start \z
          hoping, and it's so bad for them." },
        "When he has gone, somebody in a Lamplighter's robe comes out from behind the sacks. She has been timing \z
          things with two watches.",
        { ansa = "That van has been in the jump for sixty years, and it thinks it's still Tuesday. Can I buy you a \z
          drink in the bar? I'm not allowed money, so you'd have to lend me it." },
      },
    },
  },
})
