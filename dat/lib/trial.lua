-- Plays one mission by itself, for `towline test`, down each of its choices.
local autoplay = require("autoplay")

local trial = {}

local player = player --[[@as ScenarioPlayer]]

local SHIPS = { "windlass", "collier", "warden" } -- Tried in turn when the starting ship is not up to it.
local PURSE = 1000000
local PATIENCE = 600 -- s

---@class Findings
---@field passed table<integer, boolean> The stages that were played to their end.
---@field untried table[] Sets of choices.
---@field forks table<integer, boolean> The stages whose choices have been listed.
---@field fault? string

---@param id string
---@param place string
---@param hull? string
---@return boolean, string?
local function begin(id, place, hull)
  game.new()
  player.pay(PURSE)
  if hull and player.give_ship(hull) then
    player.switch_ship(#player.hangar)
  end
  player.teleport(place)
  if player.mission(id) or player.accept(id) then
    return true
  end
  player.begin_mission(id)
  return player.mission(id) ~= nil, "it would not start: its setup declined, or it fits none of the ships tried"
end

---@param choices table
---@param stage integer
---@param findings Findings
local function note_fork(choices, stage, findings)
  local talk = player.talk
  if not talk or findings.forks[stage] then
    return
  end
  findings.forks[stage] = true
  for choice = 2, #talk.choices do
    local other = { [stage] = choice }
    for key, value in pairs(choices) do
      other[key] = other[key] or value
    end
    table.insert(findings.untried, other)
  end
end

---@param id string
---@param choices table
---@param findings Findings
---@return boolean, string?
local function play(id, choices, findings)
  local current
  local done, why = autoplay.play(id, {
    saving = true,
    patience = PATIENCE,
    choices = choices,
    on_stage = function(mission)
      findings.passed[current or 0], current = true, mission.stage
      note_fork(choices, mission.stage, findings)
    end,
  })
  local left = autoplay.find(id)
  findings.fault = findings.fault or left and left.fault
  findings.passed[current or 0] = done or findings.passed[current or 0]
  return done, why
end

---Prints how it went, and raises an error if a script failed.
---@param id string
---@param place string Where it is offered.
---@param waits integer[] The places of the stages that have a goal, a talk or a handler to wait for.
function trial.run(id, place, waits)
  ---@type Findings
  local findings = { passed = {}, untried = { {} }, forks = {} }
  local problem
  for _, choices in ipairs(findings.untried) do
    local done, first_why = false, nil
    for attempt = 0, #SHIPS do
      local started, why = begin(id, place, SHIPS[attempt])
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

return trial
