return {
  name = "Afterburner",
  kind = "afterburner",
  description = "Ten seconds of being somewhere else.",
  price = 8000,
  sold_at = { "chandler", "armoury" },
  mass = 2,
  thrust = 1.7,
  speed = 1.6,
  fuel = 10,
}
