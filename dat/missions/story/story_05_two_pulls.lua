local story = require("story")

local PULLS_EVERY = 25 -- s
local PULL = 7 -- m of line

local ON_THE_WAY = {
  fallow = {
    { ansa = tr_noop("It's got no motor, and I've had the lid off twice. The cable goes in at one side and \z
      doesn't come out anywhere.") },
    { ansa = tr_noop("I think most of it is still in the jump. I think we're towing the end of something.") },
  },
  alder = {
    tr_noop("The buoy's speaker clicks. The voice is so slow that Ansa has to record it and play it back fast."),
    { trader = tr_noop("...Patience to Haven, we seem to be held up. Lost my workboat, and my tea with it. \z
      Tell my girl to start supper without me, and to mind her brother..."), name = "A woman's voice" },
    tr_noop("Ansa does not play it again."),
  },
}

---Each pull is a tick of line in and a tick of line out, and they come in pairs.
---@param m table
local function pull_twice(m)
  local line = story.line_on(m.buoy)
  if not line or player.port or player.ship.arriving then
    return
  end
  m.pull_at = m.pull_at or world.time + PULLS_EVERY / 3
  if world.time < m.pull_at then
    return
  end
  m.beat = (m.beat or 0) + 1
  line:reel(math.max(line.length + (m.beat % 2 == 1 and -PULL or PULL), 2 * PULL), 4 * PULL)
  if m.beat == 4 then
    m.beat, m.pull_at = 0, world.time + PULLS_EVERY
    player.tell("Something gives two pulls on the line.")
  end
end

---@type MissionFile
return story.chapter("meridian_exchange", {
  title = "Two pulls",
  text = "The Punctual came out of the jump with an old towing buoy caught on her. It is stencilled MARROW, TERN.",
  reward = 5500,
  load = 45,
  offer = {
    after = { "story_04_runaway" },
    talk = {
      { tolliver = "There are ships in there. Rows of them, with their lights on, perfectly still. A man in one was \z
        lifting a fork." },
      { tolliver = "We brushed one in passing, and came out with its towing buoy round our aerial. The company would \z
        like it to be lost property, but it knocks." },
      { tolliver = "It's stencilled Marrow, Tern. I have left it outside. I always think that things should go home, \z
        if there's an address." },
      { ansa = "Marrow? Like your Odile? I'm coming too." },
    },
  },
  stages = {
    story.ticking(pull_twice, {
      id = "tow", objective = "Tow the buoy to Tern, in Alder", tow = "m.buoy", to = "tern",
      spawn = { buoy = { object = "story_buoy", system = "meridian", pos = { -150, 1000 }, spread = 0 } },
      start = function(m) m.said = {} end,
      on = {
        enter = function(m, e)
          if ON_THE_WAY[e.system] and not m.said[e.system] and story.line_on(m.buoy) then
            m.said[e.system] = true
            mission.say(ON_THE_WAY[e.system])
          end
        end,
      },
    }),
    {
      id = "cosy",
      talk = {
        "Odile has come down on the ferry. She lays her hand on the buoy's cable, and it pulls twice.",
        { odile = "That's tug talk. It means I'm ready when you are." },
        { odile = "Nell Marrow, of the Patience. She took a barge out on the night of the Dark, and I'd made her a \z
          cover for her flask. I was eight, and it was my first go at knitting." },
        { odile = "I've had sixty years of her being dead, and I'd got quite good at it." },
        { ansa = "There's something else. If the blinks go on like this, the beacons will be out again in a month." },
        { odile = "Then that comes first. Give me five minutes, and see me in the bar." },
      },
    },
  },
})
