-- The hulk's hatch, off its hinges.
return {
  name = "Fallen hatch",
  kind = "pod",
  mass = 220,
  radius = 85,
  armour = 4000,
  friction = 0.1,
  sprite = "gfx/objects/lost_straight_answer_hatch.svg",
  shape = {
    { 0.98, 0.16 }, { -0.98, 0.16 }, { -0.98, -0.16 }, { 0.98, -0.16 },
  },
}
