-- Plays missions in a scenario, with the player's own commands. `towline test` uses it, and so can a mod's tests.
local obstacles = require("obstacles")

local autoplay = {}

local player = player --[[@as ScenarioPlayer]]

local STEP = 0.25 -- s between looks at a stage
local PATIENCE = 900 -- s for one stage
local HOOKING_DISTANCE = 120 -- m
local SAME_ANSWERS = 25 -- After a question has come up this often, its other answers are tried in turn.
local MAX_ANSWERS = 1000 -- for the conversations that are left when a mission ends
local MAX_VISITS = 1000 -- to one stage
local SAVED_VISITS = 10 -- Later visits to a stage do not save and load.
local RETURN_PATIENCE = 10 -- All the visits to a stage may take this many times the patience for one.

---@class PlayOptions
---@field saving? boolean Save and load at the start of every stage.
---@field choices? table<string|integer, string|integer> The answer to give, by the stage's id or place.
---@field drivers? table<string|integer, fun(mission: MissionFacts)> Called in place of the usual play, likewise.
---@field patience? number Seconds for one stage.
---@field step? number Seconds between looks at a stage.
---@field on_stage? fun(mission: MissionFacts) Called at the start of every stage.

---@param id string
---@return MissionFacts?
function autoplay.find(id)
  for _, list in ipairs({ player.missions, player.unlisted }) do
    for _, mission in ipairs(list) do
      if mission.id == id then
        return mission
      end
    end
  end
  return nil
end

---Keeps the autopilot on its way to a port or system, through danger too. Returns whether the player is there.
---@param place string
---@return boolean
function autoplay.head_for(place)
  if player.port == place or world.system == place then
    return true
  end
  if player.port then
    player.refuel()
  end
  if not player.autopilot then
    player.engage(place)
  end
  return false
end

---Gets the player into flight in a system. Returns whether that is done.
---@param system string
---@return boolean
function autoplay.fly_in(system)
  if world.system ~= system then
    autoplay.head_for(system)
    return false
  end
  if player.port then
    player.takeoff()
  end
  return not player.ship.arriving
end

---@param load Ship
---@return boolean
function autoplay.has_in_tow(load)
  for _, line in ipairs(load.tethers) do
    if line.a == player.ship then
      return true
    end
  end
  return false
end

---Flies to a ship and harpoons it. Returns whether the line is on.
---@param load Ship
---@return boolean
function autoplay.hook(load)
  if autoplay.has_in_tow(load) then
    return true
  end
  if autoplay.fly_in(load.system) then
    if #player.ship.tethers > 0 then
      player.ship:let_go()
    end
    player.ship:tow(load, load.pos)
    if player.ship:distance(load) < load.radius + HOOKING_DISTANCE then
      player.ship:harpoon(load)
    end
  end
  return false
end

---@return string
local function nearest_port()
  local jumps = world.jumps(world.system)
  local best, fewest = "", math.huge
  for _, id in ipairs(world.ids("ports")) do
    local port = world.port(id)
    if not port.closed and (jumps[port.system] or math.huge) < fewest then
      best, fewest = id, jumps[port.system]
    end
  end
  return best
end

---@param ships Ship[]
---@return Ship
local function nearest(ships)
  local best = ships[1]
  for _, ship in ipairs(ships) do
    if autoplay.has_in_tow(ship) then
      return ship
    end
    best = player.ship:distance(ship) < player.ship:distance(best) and ship or best
  end
  return best
end

---@param goal Goal
local function land(goal)
  autoplay.head_for(goal.port or player.port or nearest_port())
end

---Makes a way of meeting a goal out of what to do to the nearest of its ships, once in that one's system.
---@param act fun(ship: Ship)
---@return fun(goal: Goal)
local function at_ship(act)
  return function(goal)
    local ship = nearest(goal.ships)
    if autoplay.fly_in(ship.system) then
      act(ship)
    end
  end
end

---@type table<string, fun(goal: Goal)>
local GOALS = {
  land = land,
  escort = land,
  survive = function()
    player.takeoff()
    local enemy = player.ship:nearest({ attitude = "hostile", disabled = false })
    if enemy then
      player.ship:attack(enemy)
    end
  end,
  visit = function(goal)
    if autoplay.fly_in(assert(goal.system)) and goal.pos then
      player.ship:move_to(goal.pos)
    end
  end,
  deliver = function(goal)
    for id, tonnes in pairs(goal.cargo) do
      if player.cargo[id] < tonnes then
        player.buy(id, tonnes - player.cargo[id])
      end
    end
    land(goal)
  end,
  tow = function(goal)
    local load = nearest(goal.ships)
    if not autoplay.hook(load) then
      return
    elseif goal.port or not goal.pos then
      land(goal)
      -- The autopilot will not tow in a hard place, so the ship is flown out of one as an AI pilot would fly it.
      local port = goal.port and world.port(goal.port)
      if port and port.system == world.system and not player.autopilot and not player.port then
        player.ship:tow(load, port.pos)
      end
    elseif autoplay.fly_in(assert(goal.system)) then
      player.ship:tow(load, goal.pos)
    end
  end,
  hook = function(goal) autoplay.hook(nearest(goal.ships)) end,
  destroy = at_ship(function(ship) player.ship:attack(ship) end),
  defeat = at_ship(function(ship) player.ship:attack(ship) end),
  disable = at_ship(function(ship) player.ship:attack(ship, { spare = true }) end),
  board = at_ship(function(ship)
    local _ = ship.disabled and player.ship:board(ship) or player.ship:attack(ship, { spare = true })
  end),
  approach = at_ship(function(ship) player.ship:follow(ship) end),
  hail = at_ship(function(ship)
    local _ = player.hail(ship) or player.ship:follow(ship)
  end),
}

---A stage with no goal may be waiting for what its handlers listen for: each event, and the goal that causes it.
local GUESSES = {
  { "deliver", "tow" }, { "tether", "hook" }, { "board", "board" }, { "hail", "hail" }, { "disabled", "disable" },
  { "near", "approach" }, { "land", "land" }, { "destroyed", "destroy" },
}

---@param mission MissionFacts
local function guess(mission)
  local goal = mission.goal
  for _, marker in ipairs(mission.markers) do
    goal.ships[#goal.ships + 1] = marker.ship
    goal.port = goal.port or marker.port
  end
  for _, pair in ipairs(GUESSES) do
    if goal.events[pair[1]] and (#goal.ships > 0 or pair[2] == "land") then
      if pair[2] == "land" and player.port then
        player.takeoff()
      end
      GOALS[pair[2]](goal)
      return
    end
  end
  if autoplay.fly_in(goal.system or world.system) and mission.stage_id == "search" and mission.m.pos then
    -- A lost ship has no marker, so that a player must search for her.
    player.ship:move_to(mission.m.pos)
  end
end

---Does the next thing toward a stage's goal. Call it again and again.
---@param mission MissionFacts
function autoplay.drive(mission)
  local way = GOALS[mission.goal.kind]
  if way then
    way(mission.goal)
  else
    guess(mission)
  end
end

---@param by_stage? table
---@param mission MissionFacts
---@return any
local function for_stage(by_stage, mission)
  return by_stage and (by_stage[mission.stage_id] or by_stage[mission.stage])
end

---Answers the open conversation. A menu that keeps coming back is left by trying each of its choices.
---@param asked table<integer, integer> How often questions have come up, by their number of choices.
---@param wanted? string|integer
local function answer(asked, wanted)
  local count = #assert(player.talk).choices
  if count == 0 then
    -- The wanted answer may be for another of the stage's questions.
    assert(assert(player.talk).asks and wanted and player.answer(wanted) or player.answer())
    return
  end
  -- The wanted choice is for a stage's first question, and a later one may not have it.
  local is_first = next(asked) == nil
  asked[count] = (asked[count] or 0) + 1
  local answered, why = player.answer(asked[count] > SAME_ANSWERS and asked[count] % count + 1 or wanted)
  assert(answered or not is_first and player.answer(), why)
end

---Answers conversations until none is open. Returns false if they never end.
---@return boolean
function autoplay.end_talk()
  local asked = {}
  for _ = 1, MAX_ANSWERS do
    if not player.talk then
      return true
    end
    answer(asked)
  end
  return false
end

---Plays a mission that is under way to its end. Returns true if it is done, and otherwise false and why not.
---@param id string
---@param options? PlayOptions
---@return boolean, string?
function autoplay.play(id, options)
  options = options or {}
  local turn, give_up, stage = 0, 0.0, ""
  local patience = options.patience or PATIENCE
  local histories = {}
  for mission in function() return autoplay.find(id) end do
    stage = ("stage %s"):format(mission.stage_id or mission.stage)
    local history = histories[mission.stage] or { visits = 0, time = 0.0, asked = {} }
    histories[mission.stage] = history
    if mission.fault then
      return false, stage .. " is suspended: " .. mission.fault
    elseif not player.ship.alive then
      return false, "the player's ship was destroyed in " .. stage
    elseif mission.turn ~= turn then
      turn, give_up = mission.turn, sim.time + patience
      history.visits = history.visits + 1
      if history.visits > MAX_VISITS or history.time > RETURN_PATIENCE * patience then
        return false, "it keeps coming back to " .. stage
      end
      if options.saving and history.visits <= SAVED_VISITS then
        local before = sim.hash()
        assert(game.save("autoplay") and game.load("autoplay") and sim.hash() == before, "loading changed the game")
      end
      if options.on_stage then
        options.on_stage(mission)
      end
    elseif sim.time > give_up then
      return false, ("could not drive %s: %s"):format(stage, obstacles.explain(mission))
    elseif player.talk then
      answer(history.asked, for_stage(options.choices, mission))
      give_up = give_up - STEP
    else
      local began = sim.time
      local drive = for_stage(options.drivers, mission) or autoplay.drive
      drive(mission)
      local now = autoplay.find(id)
      sim.wait(now and now.turn == turn and (options.step or STEP) or 0)
      history.time = history.time + sim.time - began
    end
  end
  if not autoplay.end_talk() then
    return false, "its last conversation never ends"
  elseif player.mission(id) == "done" then
    return true
  end
  return false, ("it failed in %s: %s"):format(stage, player.message)
end

return autoplay
