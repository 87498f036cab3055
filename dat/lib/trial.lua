-- For `towline test`, plays one mission by itself down each of its choices, or shows the panels and tabs.
local autoplay = require("autoplay")

local trial = {}

local player = player --[[@as ScenarioPlayer]]

local SHIPS = { "windlass", "collier", "warden" } -- Tried in turn when the starting ship is not up to it.
local PURSE = 1000000
local PATIENCE = 600 -- s
local OFFER = 0 -- The answer to the offer is kept among the choices as if it were for this stage.

---@class Findings
---@field passed table<integer, boolean> The stages that were played to their end.
---@field untried table[] Sets of choices.
---@field forks table<integer, boolean> The stages whose choices have been listed.
---@field fault? string

---@param choices table
---@param stage integer
---@param replies string[]
---@param findings Findings
local function note_fork(choices, stage, replies, findings)
  if #replies == 0 or findings.forks[stage] then
    return
  end
  findings.forks[stage] = true
  for choice = 2, #replies do
    local other = { [stage] = choice }
    for key, value in pairs(choices) do
      other[key] = other[key] or value
    end
    table.insert(findings.untried, other)
  end
end

---@param id string
---@param place string
---@param hull? string
---@param choices table
---@param findings Findings
---@return boolean, string?
local function begin(id, place, hull, choices, findings)
  game.new()
  player.pay(PURSE)
  if hull and player.give_ship(hull) then
    player.switch_ship(#player.hangar)
  end
  player.teleport(place)
  for _, offer in ipairs(player.offers) do
    if offer.id == id then
      note_fork(choices, OFFER, assert(offer.choices), findings)
    end
  end
  if player.mission(id) or player.accept(id, choices[OFFER]) then
    return true
  end
  player.begin_mission(id)
  return player.mission(id) ~= nil, "it would not start: its setup declined, or it fits none of the ships tried"
end

---@param id string
---@param choices table
---@param findings Findings
---@return boolean, string?
local function play(id, choices, findings)
  local current, turn
  local done, why = autoplay.play(id, {
    saving = true,
    patience = PATIENCE,
    choices = choices,
    on_stage = function(mission)
      -- Stages that ended as soon as they began are not seen, but each took a turn.
      local ran_straight = current and mission.turn - turn == mission.stage - current
      for stage = current or 0, ran_straight and mission.stage - 1 or current or 0 do
        findings.passed[stage] = true
      end
      current, turn = mission.stage, mission.turn
      note_fork(choices, mission.stage, player.talk and player.talk.choices or {}, findings)
    end,
  })
  local left = autoplay.find(id)
  findings.fault = findings.fault or left and left.fault
  findings.passed[current or 0] = done or findings.passed[current or 0]
  return done, why
end

---Repeats a flight that the author recorded, and plays on from where it ends.
---@param id string
---@param recording string
---@param findings Findings
---@return boolean, string?
local function follow(id, recording, findings)
  local current, turn
  game.replay(recording, function()
    local mission = autoplay.find(id)
    if current and (mission and mission.turn ~= turn or not mission and player.mission(id) == "done") then
      findings.passed[current] = true
    end
    current, turn = mission and mission.stage, mission and mission.turn
  end)
  local done = player.mission(id) == "done"
  local why = player.mission(id) and player.message or "it was never begun" ---@type string?
  if autoplay.find(id) then
    done, why = play(id, {}, findings)
  end
  return done, not done and ("after the recorded flight '%s', %s"):format(recording, why) or nil
end

---Prints how it went, and raises an error if a script failed.
---@param id string
---@param place string Where it is offered.
---@param waits integer[] The places of the stages that have a goal, a talk or a handler to wait for.
---@param recordings? string[] The names of its recorded flights.
function trial.run(id, place, waits, recordings)
  ---@type Findings
  local findings = { passed = {}, untried = { {} }, forks = {} }
  local problem
  for _, choices in ipairs(findings.untried) do
    local done, first_why = false, nil
    for attempt = 0, #SHIPS do
      local started, why = begin(id, place, SHIPS[attempt], choices, findings)
      if started then
        done, why = play(id, choices, findings)
      end
      first_why = first_why or why
      local left = autoplay.find(id)
      if done or findings.fault or left and left.goal.kind == "none" then
        break
      end
    end
    problem = problem or not done and first_why
  end
  -- A recorded flight is the author's word that the usual play cannot do everything, so its verdict replaces that one.
  for index, recording in ipairs(recordings or {}) do
    local _, why = follow(id, recording, findings)
    problem = index > 1 and problem or why
  end
  assert(not findings.fault, "a script failed")

  local missed = {}
  for _, stage in ipairs(waits) do
    missed[#missed + 1] = not findings.passed[stage] and stage or nil
  end
  if #missed > 0 then
    print(("not driven: %s %s (%s)"):format(#missed == 1 and "stage" or "stages", table.concat(missed, ", "),
      problem or "no choice that was tried leads there"))
  elseif problem then
    print("not driven: one way through it (" .. problem .. ")")
  end
end

---Lets a mission that need never end run for a while, and raises an error if its script fails.
---@param id string
---@param place string
function trial.run_service(id, place)
  ---@type Findings
  local findings = { passed = {}, untried = {}, forks = {} }
  local started, why = begin(id, place, nil, {}, findings)
  if started then
    play(id, {}, findings)
  else
    print("not driven: " .. why)
  end
  assert(not findings.fault, "a script failed")
end

---Calls the `show` of every panel or tab that applies. Reading any one of them does that.
---@param kind "hud"|"tabs"
local function show_all(kind)
  local id = world.ids(kind)[1]
  if id then
    player.panel(id)
  end
end

---Shows the HUD's panels in plain flight, with a target, and with a tow.
function trial.run_hud()
  game.new()
  player.takeoff()
  show_all("hud")
  local other = world.spawn(player.ship.hull, { pos = player.ship.pos + { 0, 300 }, disabled = true })
  player.ship:set_target(other)
  show_all("hud")
  world.tether(player.ship, other)
  sim.wait(1)
  show_all("hud")
end

---Shows the tabs of every port.
function trial.run_tabs()
  game.new()
  for _, system in ipairs(world.ids("systems")) do
    for _, port in ipairs(world.chart(system).ports) do
      player.teleport(port)
      show_all("tabs")
    end
  end
end

return trial
