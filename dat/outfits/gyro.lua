return {
  name = "Gyro",
  kind = "system",
  description = "Brings the nose round smartly, on power that the guns were counting on.",
  price = 7500,
  sold_at = { "chandler", "armoury" },
  mass = 3,
  add = { energy_regen = -4 },
  multiply = { turn = 1.3 },
}
