return {
  name = "Liner's gyro",
  kind = "find",
  description = "Nobody makes these now. Have the yard strip the wreck, and it is yours.",
  tone = "prize",
  icon = "gfx/outfits/liners_gyro.svg",
  price = 1200,
  holds = "liners_gyro",
}
