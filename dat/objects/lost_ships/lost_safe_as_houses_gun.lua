-- A harbour gun on its raft.
return {
  name = "Old gun",
  kind = "structure",
  radius = 70,
  friction = 0.1,
  sprite = "gfx/objects/lost_safe_as_houses_gun.svg",
  shape = {
    { 0.66, 0 }, { 0.572, 0.33 }, { 0.33, 0.572 }, { 0, 0.66 }, { -0.33, 0.572 },
    { -0.572, 0.33 }, { -0.66, 0 }, { -0.572, -0.33 }, { -0.33, -0.572 }, { -0, -0.66 },
    { 0.33, -0.572 }, { 0.572, -0.33 },
  },
}
