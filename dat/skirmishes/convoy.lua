return {
  name = "Convoy",
  description = "Raiders want a freighter's cargo. You and its one escort are what is in the way.",
  system = "alder",
  pos = { 1400, 900 },
  waves = {
    {
      groups = {
        {
          ship = "barge",
          faction = "guild",
          ai = "trader",
          pos = { 100, -250 },
          cargo = { machinery = 90 },
          memory = { route = { { 6000, 1500 }, { 470, 230 } } },
        },
        { ship = "shrike", faction = "guild", ai = "escort", pos = { -150, -300 } },
        { ship = "magpie", count = 2, faction = "wreckers", ai = "pirate", pos = { 1500, 500 } },
      },
    },
    {
      groups = {
        { ship = "magpie", faction = "wreckers", ai = "pirate", pos = { -1400, 600 } },
        { ship = "shrike", faction = "wreckers", ai = "fighter", pos = { -1500, 300 } },
      },
    },
  },
}
