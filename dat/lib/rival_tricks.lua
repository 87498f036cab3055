-- The ways in which a rival salvager can be tricked. Each sends `rival_tricked`, with the `ship` and the `trick`.
local choice = require("rival_choice")
local lines = require("rival_lines")
local loads = require("loads")
local work = require("rival_work")

local tricks = {}

local NOTICES_AFTER = 8 -- s of having a hazard on the line
local RUNS_FOR, RUNS_TO = 45, 1500 -- s for which it is out of action after a fright, and m from the load
local DECOY_RANGE = 800 -- m
local LONGEST_TIP = 120 -- s
local LOOKS_FOR, THERE = 20, 300 -- s for which it searches the place in a tip, once it is within so many metres

---@param ship Ship
---@param memory RivalMemory
---@param trick string
---@param line? string The occasion to speak for, if it is not the trick's own.
local function fall_for(ship, memory, trick, line)
  lines.say(ship, memory, line or trick)
  world.signal("rival_tricked", {
    ship = ship, trick = trick, load = memory.load, place = memory.errand and memory.errand.place,
  })
end

---It has not scanned its load, so it finds a reactor or a magazine only by towing it.
---@param ship Ship
---@param memory RivalMemory
---@param job RivalJob
---@return boolean
local function take_fright(ship, memory, job)
  if not job.hooked_at or world.time < job.hooked_at + NOTICES_AFTER then
    return false
  end
  for _, find in ipairs(job.load.finds) do
    if find.memory.explosive then
      work.abandon(ship, memory)
      memory.errand = { place = ship.pos + (ship.pos - job.load.pos):unit() * RUNS_TO, ends = world.time + RUNS_FOR }
      fall_for(ship, memory, "hazard", find.id)
      return true
    end
  end
  return false
end

---@param ship Ship
---@param memory RivalMemory
---@param job RivalJob
---@return boolean
local function give_up_if_anchored(ship, memory, job)
  for _, line in ipairs(job.load.tethers) do
    local hold = line.a
    if hold and (hold.kind == "rock" or hold.kind == "structure") then
      work.abandon(ship, memory)
      fall_for(ship, memory, "anchored")
      return true
    end
  end
  return false
end

---When a load comes apart on its line it keeps the heavier piece, wherever its harpoon had bitten.
---@param ship Ship
---@param memory RivalMemory
---@param job RivalJob
local function keep_big_half(ship, memory, job)
  local count = #job.load.sections
  if job.hooked_at and job.load.alive and count < job.sections then
    if select(2, loads.line_of(ship)) ~= job.load then
      ship:let_go()
    end
    fall_for(ship, memory, "wrong_half")
  end
  job.sections = count
end

---Whatever the player lets go of nearby must be better than what it has. It believes that once.
---@param ship Ship
---@param memory RivalMemory
local function watch_for_decoy(ship, memory)
  local dropped = memory.watched
  local towed = world.player and select(2, loads.line_of(world.player))
  memory.watched = towed and towed ~= memory.load and ship:distance(towed) < DECOY_RANGE and towed or nil
  if not dropped or dropped == towed or not choice.is_free(ship, memory, dropped) then
    return
  elseif memory.had_decoy then
    choice.pass_over(memory, dropped)
    lines.say(ship, memory, "wise_to_decoys")
  else
    memory.had_decoy = true
    work.abandon(ship, memory)
    work.begin(memory, dropped)
    fall_for(ship, memory, "decoy")
  end
end

---Looks for whatever has been done to the pilot since it last thought.
---@param ship Ship
---@param memory RivalMemory
function tricks.notice(ship, memory)
  local job = memory.job
  if job and not give_up_if_anchored(ship, memory, job) and not take_fright(ship, memory, job) then
    keep_big_half(ship, memory, job)
  end
  -- A pilot with no job is either between loads or forbidden any more, and has nothing to be lured from.
  if memory.job then
    watch_for_decoy(ship, memory)
  else
    memory.watched = nil
  end
end

---@param ship Ship
---@param memory RivalMemory
---@param place Point
function tricks.follow_tip(ship, memory, place)
  work.abandon(ship, memory)
  memory.had_tip, memory.errand = true, { place = place, ends = world.time + LONGEST_TIP, line = "no_liner" }
  fall_for(ship, memory, "tip")
end

---Flies to wherever a fright or a tip has sent it. Returns whether it is busy with that.
---@param ship Ship
---@param memory RivalMemory
---@return boolean
function tricks.run_errand(ship, memory)
  local errand = memory.errand
  if not errand or world.time > errand.ends then
    memory.errand = nil
    return false
  elseif errand.line and ship:distance(errand.place) < THERE then
    lines.say(ship, memory, errand.line)
    errand.line, errand.ends = nil, world.time + LOOKS_FOR
  end
  ship:move_to(errand.place)
  return true
end

return tricks
