return {
  name = "Soup barge",
  kind = "wreck",
  mass = 260,
  armour = 2600,
  radius = 50,
  sprite = "gfx/objects/firm_soup.svg",
  shape = {
    { 0.98, 0.16 }, { 0.74, 0.52 }, { -0.86, 0.52 }, { -0.98, 0.36 }, { -0.98, -0.36 }, { -0.86, -0.52 },
    { 0.74, -0.52 }, { 0.98, -0.16 },
  },
}
