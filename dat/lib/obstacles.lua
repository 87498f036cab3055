-- Works out why `autoplay` has got nowhere with a stage, so that `towline test` can tell the author.
local obstacles = {}

local player = player --[[@as ScenarioPlayer]]

local FIGHTS = { destroy = true, disable = true, defeat = true }
local TOWS = { tow = true, hook = true }

---@param ship Ship
---@param kind string The kind of goal.
---@return string?
local function trouble_with(ship, kind)
  local own = player.ship
  if ship.system ~= world.system then
    local _, why = player.engage(ship.system)
    return why and ("the %s is in %s, and %s"):format(ship.name, ship.system, why)
  elseif ship.hidden then
    return ("the %s is hidden"):format(ship.name)
  elseif FIGHTS[kind] and ship.invulnerable then
    return ("the %s is invulnerable"):format(ship.name)
  elseif FIGHTS[kind] and not own.armed then
    return "the player's ship has no weapon that can fire"
  end
  local receding = ship.vel:dot((ship.pos - own.pos):unit())
  if receding > own.top_speed * 0.98 then
    return ("the %s is drawing away at %.0f m/s, and the player's top speed is %.0f m/s"):format(ship.name, receding,
      own.top_speed)
  elseif not TOWS[kind] then
    return nil
  elseif #own.tethers == 0 then
    local _, why = own:tow(ship, ship.pos)
    return ("no line is on the %s, which is %.0f m away%s"):format(ship.name, own:distance(ship),
      why and ": " .. why or "")
  elseif ship.fixed then
    return ("the %s is fixed, and cannot be moved"):format(ship.name)
  end
  return nil
end

---@param goal Goal
---@return string?
local function trouble_with_place(goal)
  for id, tonnes in pairs(goal.cargo) do
    if player.cargo[id] < tonnes then
      return ("it needs %d t of %s, and the player has %d t"):format(tonnes, id, player.cargo[id])
    end
  end
  local place = goal.port or goal.system
  if not place or place == player.port or place == world.system then
    return nil
  end
  local engaged, why = player.engage(place)
  if not engaged then
    return ("the autopilot will not go to %s: %s"):format(place, why)
  end
  return ("the autopilot had not reached %s, and the last message was: %s"):format(place, player.message or "none")
end

---Returns a clause that says what is in the way. It may give the player's ship commands to find that out.
---@param mission MissionFacts
---@return string
function obstacles.explain(mission)
  local goal = mission.goal
  local _, helm = player.ship:hold()
  if helm then
    return helm
  elseif goal.kind == "none" then
    return "it has no goal, so give it a `mark`, a driver or a recorded flight"
  elseif player.ship.disabled then
    return "the player's ship is disabled"
  end
  for _, ship in ipairs(goal.ships) do
    local trouble = trouble_with(ship, goal.kind)
    if trouble then
      return trouble
    end
  end
  local ship = goal.ships[1]
  return trouble_with_place(goal)
    or ship and ("the goal '%s' was not met, with the %s %.0f m away and %.0f%% whole"):format(goal.kind, ship.name,
      player.ship:distance(ship), 100 * ship.health)
    or goal.pos and ("the player is still %.0f m from the marker"):format(player.ship:distance(goal.pos))
    or ("the goal '%s' was not met in time"):format(goal.kind)
end

return obstacles
