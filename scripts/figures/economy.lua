-- Shows what each class of tug earns on its own work, and what else could be done with the same money.
-- Run it with `--mod tests/bots`. It fails if a figure misses its target.
local livings, shift = require("livings"), require("shift")

local MINUTES = 20
local STEP_UP, MOST_OTHER = 1.7, 1.5

-- A freighter is the largest that the stage's tugs cost about as much as.
local STAGES = {
  { name = "Dray", hulls = { "dray" }, freighter = "dray", work = shift.KINDS },
  { name = "Capstan", hulls = { "capstan" }, freighter = "mule", work = "contract_600" },
  { name = "Bollard", hulls = { "bollard" }, freighter = "barge", work = "contract_1500" },
  { name = "Windlass", hulls = { "windlass" }, freighter = "collier", work = "contract_10000" },
  {
    name = "Three Windlasses", hulls = { "windlass", "windlass", "windlass" }, freighter = "collier",
    work = "contract_fleet",
  },
}

---@param ship Ship
---@return boolean
local function is_freighter(ship)
  return ship.faction ~= "wreckers" and ship.max_cargo >= 50
end

---@param ship Ship
---@return boolean
local function is_pirate(ship)
  return ship.faction == "wreckers"
end

---@type { name: string, danger: boolean, play: fun(stage: table): number }[]
local OTHERS = {
  {
    name = "Trade", danger = false,
    play = function(stage)
      livings.fit_out({ stage.freighter })
      return livings.trade(MINUTES)
    end,
  },
  {
    name = "Taking freighters", danger = false,
    play = function(stage)
      livings.fit_out({ stage.hulls[1] })
      local haunts = { "cinder", "clinker", "adit", "barrow", "ossuary", "lych", "verge", "tithe", "harrow" }
      return livings.piracy(MINUTES, haunts, is_freighter)
    end,
  },
  {
    name = "Farming pirates", danger = true,
    play = function(stage)
      livings.fit_out({ stage.hulls[1] })
      return livings.piracy(MINUTES, { "pall", "gallows", "pall", "ossuary", "sexton", "barrow", "ossuary" }, is_pirate)
    end,
  },
  {
    name = "One field", danger = false,
    play = function(stage)
      livings.fit_out({ stage.hulls[1] })
      return livings.one_field(MINUTES, "vane_yard")
    end,
  },
}

for _, danger in ipairs({ false, true }) do
  livings.new_commodore({ seed = 1, danger = danger })
  game.save(tostring(danger))
end

print("| Tugs | Own work | Over the class below | Trade | Taking freighters | Farming pirates | One field |")
print("|---|---|---|---|---|---|---|")
local misses, below, by_hull = {}, nil, {}
for _, stage in ipairs(STAGES) do
  game.load("false")
  livings.fit_out(stage.hulls)
  local towing, finished, tried = livings.towing(stage.work)
  local row = ("| %s | %.0f (%d of %d) | %s |"):format(stage.name, towing, finished, tried,
    below and ("%.2f"):format(towing / below) or "")
  misses[#misses + 1] = below and towing < STEP_UP * below and stage.name or nil
  for _, other in ipairs(OTHERS) do
    -- Skippers are no help in any of these, so the last stage has the figures of the one before.
    local key = other.name .. stage.hulls[1]
    game.load(tostring(other.danger))
    by_hull[key] = by_hull[key] or other.play(stage)
    row = ("%s %.0f |"):format(row, by_hull[key])
    misses[#misses + 1] = by_hull[key] > MOST_OTHER * towing and stage.name .. ": " .. other.name or nil
  end
  print(row)
  below = towing
end
assert(#misses == 0, "these miss their targets: " .. table.concat(misses, "; "))
print("\neconomy: ok")
