-- This is a row of four houses, made from cabins.
return {
  name = "Houses",
  kind = "structure",
  radius = 110,
  sprite = "gfx/objects/lights_terrace.svg",
  shape = {
    { 0.97, -0.36 }, { -0.97, -0.36 }, { -0.97, 0.36 }, { 0.97, 0.36 },
  },
}
