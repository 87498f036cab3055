-- This is a lump of ore, still glowing from the furnace.
return {
  name = "Hot ore",
  kind = "rock",
  radius = 22,
  mass = 110,
  price = 90,
  armour = 2000,
  -- One that is knocked out of its stream must not litter the system for ever.
  lifetime = 70,
  sprite = "gfx/objects/site_ore_lump.svg",
  shape = {
    { -0.955, -0.227 }, { -0.909, 0.318 }, { -0.545, 0.636 }, { 0.182, 0.682 }, { 0.727, 0.545 },
    { 0.977, 0.136 }, { 0.864, -0.409 }, { 0.409, -0.682 }, { -0.5, -0.636 },
  },
}
