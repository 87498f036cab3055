-- This is a mooring post, with enough grip to swing a line round.
return {
  name = "Mooring post",
  kind = "structure",
  radius = 45,
  friction = 0.3,
  sprite = "gfx/objects/site_dolphin.svg",
  shape = "disc",
}
