---@param faction string
---@param x number
---@return table
local function armada(faction, x)
  return { ship = "shrike", count = 5000, faction = faction, ai = "fighter", pos = { x, 0 }, spread = 8000 }
end

return {
  name = "Ten thousand",
  description = "Every fighter that the Guild and the Wreckers can find, all at once. Zoom out to see it whole.",
  system = "alder",
  pos = { -9000, -12000 },
  waves = { { groups = { armada("guild", 1500), armada("wreckers", 10500) } } },
}
