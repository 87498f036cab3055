-- A lens foundry, which is a round dish of molten glass.
return {
  name = "One Good Turn",
  kind = "wreck",
  mass = 1200,
  radius = 80,
  armour = 4000,
  friction = 0.5,
  sprite = "gfx/objects/lost_one_good_turn.svg",
  shape = "disc",
}
