return {
  name = "King post",
  kind = "structure",
  friction = 0.3,
  radius = 32,
  sprite = "gfx/objects/firm_post.svg",
  shape = "disc",
}
