return {
  name = "Anchor winch",
  kind = "winch",
  description = "The ship is built round the drum. Whichever end of the line is lighter comes in.",
  size = "large",
  price = 80000,
  sold_at = { "tow_gear" },
  mass = 90,
  reel_speed = 18,
  pull = 800000,
  capacity = 2000,
}
