-- An organ builder's lighter, with the long pipes lashed on deck.
return {
  name = "Straight Answer",
  kind = "wreck",
  mass = 420,
  radius = 110,
  armour = 4000,
  friction = 0.1,
  sprite = "gfx/objects/lost_straight_answer.svg",
  shape = {
    { 0.99, 0 }, { 0.92, 0.1 }, { 0.7, 0.14 }, { -0.5, 0.14 }, { -0.66, 0.23 },
    { -0.92, 0.23 }, { -0.99, 0.12 }, { -0.99, -0.12 }, { -0.92, -0.23 }, { -0.66, -0.23 },
    { -0.5, -0.14 }, { 0.7, -0.14 }, { 0.92, -0.1 },
  },
}
