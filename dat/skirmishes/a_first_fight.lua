---An enemy that stands and fights, so that a beginner has no long chase.
---@param ship string
---@param pos number[]
---@param cargo? table<string, integer>
---@return table
local function wrecker(ship, pos, cargo)
  return { ship = ship, faction = "wreckers", ai = "fighter", pos = pos, cargo = cargo, memory = { fearless = true } }
end

return {
  name = "First fight",
  description = "Wreckers, one at a time. Lay your nose on the diamond and fire.",
  system = "alder",
  pos = { -700, -600 },
  waves = {
    {
      groups = {
        wrecker("petrel", { 1300, -300 }),
        { object = "small_rock", count = 6, pos = { 300, -800 }, spread = 600 },
      },
    },
    { groups = { wrecker("dray", { -1300, 400 }, { ore = 6 }) } },
    { groups = { wrecker("shrike", { 300, 1400 }) } },
  },
}
