return {
  name = "Pocket winch",
  kind = "winch",
  description = "A small motor behind a great many gears. It gets there.",
  price = 6000,
  sold_at = { "tow_gear", "chandler" },
  mass = 2,
  reel_speed = 22,
  pull = 16000,
  capacity = 320,
}
