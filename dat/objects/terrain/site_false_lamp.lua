-- This is a lure on a raft, got up to look like a jump beacon.
return {
  name = "False lamp",
  kind = "structure",
  radius = 50,
  friction = 0.15,
  sprite = "gfx/objects/site_false_lamp.svg",
  shape = {
    { 0.97, 0.136 }, { 0.676, 0.653 }, { 0.172, 0.975 }, { -0.403, 0.827 }, { -0.865, 0.46 },
    { -0.98, -0.138 }, { -0.662, -0.639 }, { -0.17, -0.965 }, { 0.412, -0.845 }, { 0.865, -0.46 },
  },
}
