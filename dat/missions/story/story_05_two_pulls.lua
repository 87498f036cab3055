local chapters = require("chapters")
local dark = require("dark_early")
local loads = require("loads")
local story = require("story")

local DROPPED = vec(1100, 2000)
local REST, WARNING, RUN = 10, 2, 3 -- s, the parts of the buoy's round
local RUN_SPEED = 35 -- m/s, which a plain winch pays out faster than
local EARSHOT, TAUT = 220, 800 -- m of line and kN that will carry the voice
local SNATCHING = 10 -- m of slack, besides the two hulls, over which a tug would gather way enough to part its line
local MESSAGE = 32 -- s of listening
local THROWS_AT, SETBACK = 2, 4 -- s of a run for which it stands being held, and s of the message that are then lost
local PULLS_EVERY, PULL = 25, 7 -- s, and m of line

-- The rest of it is still in the jump, and so it tows as if it were far heavier than it is.
local LIVE_BUOY = { based_on = "story_buoy", mass = 600 }

local VOICE = {
  tr_noop("A woman's voice, down the line: \"...Patience to Haven. We seem to be held up...\""),
  tr_noop("\"...lost my workboat, and my tea with it...\""),
  tr_noop("\"...tell my girl to start supper without me, and to mind her brother.\""),
}

---@param m table
local function drop_buoy(m)
  if not m.buoy then
    m.buoy = world.spawn(LIVE_BUOY, { system = "alder", pos = DROPPED })
    m.heard, m.round, m.held = 0, 0, 0
  end
end

---@param m table
---@param line Tether
local function let_it_run(m, line)
  mission.objective(tr("It is running. Pay out line: {}% recorded", chapters.whole(100 * m.heard / MESSAGE)),
    { "pay_out" })
  local ahead = m.buoy.pos + (m.buoy.pos - player.ship.pos):unit() * 260
  world.effect("beam", m.buoy, { to = ahead, size = 110, colour = "#ffb040" })
  if line.tension > TAUT and line.length <= m.length + 0.5 then
    m.held = m.held + chapters.TICK
  end
  if m.held >= THROWS_AT then
    line:cut()
    world.sound("parted", m.buoy.pos)
    m.heard, m.round = math.max(m.heard - SETBACK, 0), 0
    player.tell(tr("It has torn the harpoon out. Hook on again, and pay out when it runs."), true)
  end
end

---@param m table
---@param line Tether
local function listen(m, line)
  local share = chapters.whole(100 * m.heard / MESSAGE)
  m.held = 0
  if m.round > REST then
    mission.objective(tr("It is about to run. Start paying out: {}% recorded", share), { "pay_out" })
    world.effect("flash", m.buoy, { size = 110, colour = "#ffb040" })
  elseif line.length > EARSHOT then
    mission.objective(tr("Too faint. Reel in to {} m: {}% recorded", EARSHOT, share), { "reel_in" })
  elseif line.length > player.ship:distance(m.buoy) + SNATCHING then
    mission.objective(tr("Reel in the slack before you thrust: {}% recorded", share), { "reel_in" })
  elseif line.tension < TAUT then
    mission.objective(tr("The line is slack. Thrust away from the buoy: {}% recorded", share), { "thrust" })
  else
    mission.objective(tr("Hold it so, short and taut: {}% recorded", share), { "thrust" })
  end
  if line.length <= EARSHOT and line.tension >= TAUT then
    m.heard = m.heard + chapters.TICK
  end
end

---@param m table
local function play_the_buoy(m)
  if not m.buoy.alive then
    mission.fail(tr("The buoy broke up."))
    return
  elseif not dark.is_flying_in("alder") then
    return
  end
  local line = story.line_on(m.buoy)
  m.round = line and (m.round + chapters.TICK) % (REST + WARNING + RUN) or 0
  local is_running = m.round > REST + WARNING
  local wanted = (m.buoy.pos - player.ship.pos):unit() * (is_running and RUN_SPEED or 0)
  loads.drive(m.buoy, (wanted - m.buoy.vel) * 2.5, 1.3 * player.ship.thrust)
  if not line then
    mission.objective(nil, { "harpoon" })
    return
  elseif is_running then
    let_it_run(m, line)
  else
    listen(m, line)
  end
  m.length, m.is_wanting_line = line.length, m.round > REST + WARNING / 2
  for part, words in ipairs(VOICE) do
    if m.heard >= MESSAGE * part / #VOICE and chapters.first(m, "voice " .. part) then
      mission.radio({ words })
    end
  end
  if m.heard >= MESSAGE then
    mission.next()
  end
end

---Each pull is a beat of line in and a beat of line out, and they come in pairs.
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
    player.tell(tr("Something gives two pulls on the line."))
  end
end

---A save from release 0.1 tows the buoy all the way from Meridian, and hears the voice as it reaches Alder.
---@param m table
---@param e Event
local function hear_on_the_way(m, e)
  if m.said and e.system == "alder" and not m.said.alder then
    m.said.alder = true
    mission.radio(VOICE)
  end
end

---@type MissionFile
return story.chapter("meridian_exchange", {
  title = "Two pulls",
  text = "An old towing buoy, stencilled MARROW, TERN, is adrift in Alder, and something is pulling on it. Play it on \z
    your winch while Ansa listens to the line, and then take it to Tern.",
  reward = 7500,
  load = 600,
  objects = { "story_buoy" },
  offer = {
    after = { "story_04_runaway" },
    talk = {
      { tolliver = "There are ships in there. Rows of them, with their lights on, perfectly still. A man in one was \z
        lifting a fork." },
      { tolliver = "We brushed one in passing, and came out with its towing buoy round our aerial. It is stencilled \z
        Marrow, Tern, so I sent it on by the packet. I always think that things should go home." },
      { tolliver = "I regret that the packet put it over the side in Alder. It had begun to tow them." },
      { ansa = "Marrow? Like your Odile? And it pulls? Then there's something on the other end, and a tight rope \z
        carries sound, doesn't it, like two tins? Sorry. I'm coming too." },
    },
  },
  stages = {
    {
      id = "go", objective = "Find the buoy, off Tern in Alder", visit = "alder", pos = { DROPPED.x, DROPPED.y },
      range = 600, start = drop_buoy,
      radio = { { ansa = "The packet's mate says the cable goes in at one side and doesn't come out anywhere. I think \z
        it's the end of something." } },
    },
    {
      id = "play", retry = true, objective = "Harpoon the buoy", keys = { "harpoon", "reel_in", "pay_out", "thrust" },
      system = "alder", mark = { "m.buoy" }, tick = play_the_buoy,
      start = function(m)
        drop_buoy(m)
        player.allow({ landing = false, jumping = false, reason = tr("Ansa has her ear to the winch") })
        m.reach = world.hard_place({ system = "alder", pos = DROPPED, radius = 1500, name = tr("the buoy's run") })
      end,
      radio = {
        { ansa = "I need the line short and tight, so reel in, and then thrust away. Under 220 metres, if you can?" },
        { ansa = "And when it flashes it's going to run, so pay out, or it'll have the harpoon off. Then in again." },
      },
    },
    story.ticking(pull_twice, {
      id = "tow", objective = "Tow the buoy to Tern, in Alder", tow = "m.buoy", to = "tern",
      start = function(m)
        dark.lift(m, "reach")
        player.allow({ landing = true, jumping = true })
      end,
      radio = { "The buoy stops fighting. Ansa does not play the recording again." },
      on = { enter = hear_on_the_way },
    }),
    {
      id = "cosy",
      talk = {
        "Odile has come down on the ferry. She lays her hand on the buoy's cable, and it pulls twice.",
        { odile = "Tug talk. Ready when you are." },
        { odile = "Nell Marrow, of the Patience. Took a barge out, the night of the Dark. I'd made a cover for her \z
          flask. I was eight. First go at knitting." },
        "She takes the flask out of her overalls, straightens the sock, and puts it back.",
        { ansa = "I'm so sorry, there's something else. If the blinks go on like this, the beacons will be out again \z
          in a month. Twenty-six days." },
        { odile = "Then that comes first. Tie this up properly. Bar, five minutes." },
      },
    },
  },
})
