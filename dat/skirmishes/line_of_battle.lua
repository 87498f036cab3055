return {
  name = "Line of battle",
  description = "The Wreckers have got hold of a capital ship. The Guild has sent everything that was fuelled.",
  system = "alder",
  pos = { -900, -900 },
  waves = {
    {
      groups = {
        { ship = "warden", faction = "guild", ai = "patrol", pos = { -100, 400 } },
        { ship = "harrier", count = 5, faction = "guild", ai = "fighter", pos = { -250, -350 }, spread = 300 },
        { ship = "warden", faction = "wreckers", ai = "fighter", pos = { 1600, 200 } },
        { ship = "magpie", count = 4, faction = "wreckers", ai = "fighter", pos = { 1900, -400 }, spread = 300 },
        { ship = "shrike", count = 5, faction = "wreckers", ai = "fighter", pos = { 2100, 700 }, spread = 300 },
      },
    },
  },
}
