-- Squadrons of the two sides stand like the squares of a chessboard, so that the fight starts everywhere at once. The
-- player begins off its edge, behind a friendly one. The Guild has a few more ships, since an even battle may leave the
-- player hundreds of stragglers to hunt down alone.
local SQUARES, SPACING = 10, 2000

local squadrons = {}
for column = 1, SQUARES do
  for row = 1, SQUARES do
    local friendly = (column + row) % 2 == 0
    squadrons[#squadrons + 1] = {
      ship = "shrike", count = friendly and 103 or 97, ai = "fighter", faction = friendly and "guild" or "wreckers",
      pos = { (column - 0.3) * SPACING, (row - 5) * SPACING }, spread = 0.35 * SPACING,
    }
  end
end

return {
  name = "Ten thousand",
  description = "Every fighter that the Guild and the Wreckers can find, all at once. Zoom out to see it whole.",
  system = "alder",
  pos = { -9000, -12000 },
  waves = { { groups = squadrons } },
}
