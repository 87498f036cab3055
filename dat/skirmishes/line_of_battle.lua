return {
  name = "Line of battle",
  description = "The Wreckers have got hold of a capital ship. The Guild has sent everything that was fuelled.",
  system = "alder",
  pos = { -900, -900 },
  waves = {
    {
      groups = {
        { ship = "warden", faction = "guild", ai = "patrol", pos = { 450, 350 } },
        { ship = "harrier", count = 5, faction = "guild", ai = "fighter", pos = { 350, -350 }, spread = 300 },
        { ship = "warden", faction = "wreckers", ai = "fighter", pos = { 2000, 300 } },
        { ship = "magpie", count = 4, faction = "wreckers", ai = "fighter", pos = { 2400, -400 }, spread = 300 },
        { ship = "shrike", count = 5, faction = "wreckers", ai = "fighter", pos = { 2700, 700 }, spread = 300 },
      },
    },
  },
}
