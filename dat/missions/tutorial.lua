local HAVEN = "haven"
local OUTWARD = 160 -- °. A new tug points at the patrol, which is on its way in, so it is turned to clear space.
local STRAIGHT_AHEAD = { -1100, 370 }
local RUN_IN = 1350 -- m from the wreck to the berth
local LOOK = 0.1 -- s between looks at the player's progress
local STOPPED = 35 -- m/s
local TIME_TO_STOP = 12 -- s before Odile suggests an easier way
local SHORT_LINE = 130 -- m
local NEARLY_HOME = 650 -- m from the berth

---@param words Text
local function radio(words)
  player.tell(tr("Odile: {}", words))
end

local function keep_looking()
  mission.cancel("look") -- One from the last stage may still be running.
  mission.timer(LOOK, "look")
end

---Makes a timer's handler that goes to a stage once something is true.
---@param stage string
---@param is_ready fun(m: table): boolean
---@return fun(m: table)
local function go_when(stage, is_ready)
  return function(m)
    if is_ready(m) then
      mission.go(stage)
    else
      keep_looking()
    end
  end
end

---Passing through zero on the way to flying backwards is not a stop.
---@param m table
---@return boolean
local function has_stopped(m)
  local vel = player.ship.vel
  m.slow_since = vel.x ^ 2 + vel.y ^ 2 < STOPPED ^ 2 and (m.slow_since or world.time) or nil
  return m.slow_since ~= nil and world.time - m.slow_since > 0.7
end

---@return Berth
local function berth()
  local haven = world.port(HAVEN)
  return haven.berths[1] or { pos = haven.pos, heading = 0, radius = 0 }
end

---The wreck lies on the berth's centre line, so that the first tow is a straight one.
---@param m table
local function launch_wreck(m)
  local pos = berth().pos - vec(RUN_IN, 0):rotated(berth().heading)
  m.wreck = world.fleet({ object = "scout_wreck", name = "Practice wreck", pos = pos, spread = 0 })[1]
end

---@param m table
---@param e Event
local function hook_again(m, e)
  if e.ship == player.ship and e.tether == m.line and m.wreck.alive then
    radio(tr("Everybody drops one. Go back and put the line on again."))
    mission.go("hook")
  end
end

---@type MissionFile
return {
  title = "First tow",
  text = "Odile Marrow sold you the tug, and would like to see it come back in one piece.",
  offer = { at = "auto", tutorial = true },
  stages = {
    {
      id = "welcome",
      talk = {
        {
          odile = "She's yours now, dents and all. I've left a wreck outside, and if you can fetch it in you can keep \z
            what it sells for. Shall I talk you through it?",
        },
      },
      choices = {
        { text = "Talk me through it.", next = "take_off" },
        { text = "I've towed before. Skip the lesson.", next = "skip" },
      },
    },
    {
      id = "take_off",
      objective = "Take off",
      keys = { "land" },
      on = {
        takeoff = function()
          player.ship:place({ heading = OUTWARD })
          mission.next()
        end,
      },
    },
    {
      id = "thrust",
      objective = "Hold to thrust. Fly to the marker straight ahead",
      keys = { "thrust" },
      visit = "alder",
      pos = STRAIGHT_AHEAD,
      range = 250,
      start = function() radio(tr("I'm on the radio. The end with the window goes first.")) end,
    },
    {
      id = "stop",
      objective = "Hold to brake. Let go near 0 m/s, or you will fly backwards",
      keys = { "reverse" },
      start = function()
        radio(tr("Nothing out here will slow you down, except things you'd rather not meet."))
        keep_looking()
        mission.timer(TIME_TO_STOP, "struggling")
      end,
      timers = { look = go_when("turn", has_stopped), struggling = function() mission.go("assist") end },
    },
    {
      id = "assist",
      objective = "Press until the flight assist is Match, then let go of everything",
      keys = { "assist" },
      start = function()
        radio(tr("Slippery, isn't she? On Match she stops by herself. I won't tell anyone."))
        keep_looking()
      end,
      timers = { look = go_when("turn", has_stopped) },
    },
    {
      id = "turn",
      objective = "Turn to face the marked wreck, then thrust gently toward it",
      keys = { "left", "right", "thrust" },
      approach = "m.wreck",
      range = 600,
      start = function(m)
        launch_wreck(m)
        radio(tr("That's a stop. Now follow the arrow to my wreck, in short bursts. You have to undo them all later."))
      end,
    },
    {
      id = "hook",
      objective = "Brake as you close, and harpoon the wreck once it has an amber ring",
      keys = { "reverse", "harpoon" },
      hook = "m.wreck",
      next = "winch",
      start = keep_looking,
      timers = { look = go_when("wrong_load", function() return #player.ship.tethers > 0 end) },
    },
    {
      id = "wrong_load",
      objective = "Let go. That is not the marked wreck",
      keys = { "let_go" },
      start = function()
        radio(tr("Nice shot, but that one's not mine."))
        keep_looking()
      end,
      timers = { look = go_when("hook", function() return #player.ship.tethers == 0 end) },
    },
    {
      id = "winch",
      objective = tr("Hold to winch in, until the line is under {} m", SHORT_LINE),
      keys = { "reel_in" },
      start = function()
        radio(tr("That's a bite. A short line is easier to steer with."))
        keep_looking()
      end,
      timers = { look = go_when("tow", function(m) return m.line.intact and m.line.length < SHORT_LINE end) },
      on = { parted = hook_again, let_go = hook_again },
    },
    {
      id = "tow",
      objective = "Tow it to the berth. Turn to the green pointer and thrust, until the pointer fades",
      keys = { "left", "right", "thrust" },
      mark = { HAVEN },
      start = function(m)
        radio(tr("Take up the slack gently. If the pointer swings behind you, you're too fast: a rope only pulls, so \z
          turn round and pull back."))
        mission.watch(m.wreck, berth().pos, NEARLY_HOME)
      end,
      on = { near = function() mission.next() end, parted = hook_again, let_go = hook_again },
    },
    {
      id = "land",
      objective = "Fly straight through between the arms, slowly. The berth catches the wreck",
      keys = { "left", "right", "thrust" },
      mark = { HAVEN },
      start = function()
        radio(tr("Down the middle, and don't stop for it. If you miss, come round again. I've nothing else on."))
      end,
      on = { parted = hook_again, let_go = hook_again },
    },
    {
      id = "home",
      last = true,
      start = function(m) mission.release(m.wreck) end,
      talk = {
        {
          odile = "Sell it at the Salvage yard, and read the receipt. The autopilot will land a wreck for you, but \z
            one that you haul the last mile and berth yourself pays two to four times as much. That's the trade.",
        },
        {
          odile = "There's paid work on the board under Jobs, and the Map will fly you anywhere you mark. But come \z
            and find me in the Bar. I have something that I'd rather not say over the radio.",
        },
      },
    },
    {
      id = "skip",
      start = function()
        radio(tr("Then you'll know where Jobs and the Map are. Find me in the Bar when you have a minute."))
        mission.finish()
      end,
    },
  },
  -- A pilot who runs ahead of the lesson, or wanders off, is not made to go back.
  on = {
    tether = function(m, e)
      if e.ship == player.ship and e.target == m.wreck then
        m.line = e.tether
        mission.go("winch")
      end
    end,
    deliver = function(m, e)
      if e.target == m.wreck and e.port == HAVEN then
        mission.go("home")
      end
    end,
    destroyed = function(m, e)
      if e.ship == m.wreck then
        radio(tr("It was meant to stay in one piece. Luckily I have another."))
        launch_wreck(m)
        mission.go("hook")
      end
    end,
    leave = function()
      radio(tr("I see you've found the beacon. Look for me in the Bar at Haven when you're back."))
      mission.finish()
    end,
  },
}
