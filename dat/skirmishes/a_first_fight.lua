return {
  name = "First fight",
  description = "Wreckers, one at a time. Lay your nose on the diamond and fire.",
  system = "alder",
  pos = { -700, -600 },
  waves = {
    {
      groups = {
        { ship = "petrel", faction = "wreckers", ai = "fighter", pos = { 1300, -300 } },
        { object = "small_rock", count = 6, pos = { 200, -500 }, spread = 700 },
      },
    },
    { groups = { { ship = "dray", faction = "wreckers", ai = "fighter", pos = { -1300, 400 }, cargo = { ore = 6 } } } },
    { groups = { { ship = "shrike", faction = "wreckers", ai = "fighter", pos = { 300, 1400 } } } },
  },
}
