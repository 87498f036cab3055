-- This is a pair of Guild warships, sunk to their decks in dust.
return {
  name = "Stranded warships",
  kind = "structure",
  radius = 130,
  sprite = "gfx/objects/lights_stranded.svg",
  shape = {
    { 0.96, 0 }, { 0.78, -0.47 }, { 0.3, -0.76 }, { -0.3, -0.76 }, { -0.78, -0.47 }, { -0.96, 0 },
    { -0.78, 0.47 }, { -0.3, 0.76 }, { 0.3, 0.76 }, { 0.78, 0.47 },
  },
}
