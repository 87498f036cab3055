-- The helpers that the game's console has, beyond the API.
local console = {}

local player = player --[[@as ScenarioPlayer]]

local DEEPEST = 4
local WIDEST = 110 -- Letters on one line.

local HELP = {
  'spawn("shrike", { faction = "wreckers", ai = "fighter" })   makes a ship near yours',
  'fly("skiff")   puts you in a new one',
  'go("verge_station")   takes you to a port or a system',
  'start("seed_grain", 2)   starts a mission afresh, at a stage given by its place or id',
  'm("seed_grain")   shows a copy of its table',
  "Any other Lua works too, with all that a scenario has. Tab completes, and the arrows recall.",
}

---@param value any
---@param depth integer
---@return string
local function describe(value, depth)
  if type(value) == "string" then
    return depth == 0 and value or ("%q"):format(value)
  elseif getmetatable(value) == "ship" then
    return ("<%s>"):format(value.alive and value.name or "a ship that is gone")
  elseif type(value) ~= "table" or depth >= DEEPEST then
    return tostring(value)
  end
  local parts = {}
  for key, part in pairs(value) do
    local label = key == #parts + 1 and "" or tostring(key) .. " = "
    parts[#parts + 1] = label .. describe(part, depth + 1)
  end
  local line = "{ " .. table.concat(parts, ", ") .. " }"
  if #line <= WIDEST then
    return line
  end
  local indent = "\n" .. ("  "):rep(depth)
  return "{" .. indent .. "  " .. table.concat(parts, "," .. indent .. "  ") .. indent .. "}"
end

local helpers = {}

---Prints what a line returned.
---@param ... any
function helpers.show(...)
  for i = 1, select("#", ...) do
    for line in describe((select(i, ...)), 0):gmatch("[^\n]+") do
      print(line)
    end
  end
end

function helpers.help()
  helpers.show(table.unpack(HELP))
end

---@param hull string
---@param options? SpawnOptions
---@return Ship
function helpers.spawn(hull, options)
  options = options or {}
  options.near = options.near or not options.pos and player.ship or nil
  return world.spawn(hull, options)
end

---@param hull string
---@return Ship
function helpers.fly(hull)
  player.takeoff()
  local old, ship = player.ship, helpers.spawn(hull)
  player.fly(ship)
  if old then
    world.remove(old)
  end
  return ship
end

---@param place string
function helpers.go(place)
  local _ = player.name or game.new()
  assert(player.teleport(place))
end

---@param id string
---@param stage? integer|string
---@return string?
function helpers.start(id, stage)
  local _ = player.name or game.new()
  player.abort(id)
  assert(player.begin_mission(id, stage))
  return player.mission(id)
end

---@param id string
---@return table
function helpers.m(id)
  return assert(require("autoplay").find(id), "that mission is not under way").m
end

---@param globals table
function console.install(globals)
  for name, helper in pairs(helpers) do
    globals[name] = helper
  end
end

return console
