return {
  name = "Breaker's jaws",
  kind = "wreck",
  mass = 700,
  radius = 70,
  armour = 4900,
  price = 0,
  sprite = "gfx/objects/module_breaker.svg",
  shape = {
    { -0.993, 0.157 }, { -0.714, 0.486 }, { 0.257, 0.686 }, { 0.8, 0.529 }, { 0.993, 0.243 },
    { 0.993, -0.243 }, { 0.8, -0.529 }, { 0.257, -0.686 }, { -0.714, -0.486 }, { -0.993, -0.157 },
  },
}
