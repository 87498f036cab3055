-- This is a corded bale of yellow dusters.
return {
  name = "Bale of dusters",
  kind = "wreck",
  mass = 90,
  armour = 5000,
  radius = 32,
  sprite = "gfx/objects/side_dusters.svg",
  shape = {
    { 0.86, -0.74 }, { -0.86, -0.74 }, { -0.86, 0.74 }, { 0.86, 0.74 },
  },
}
