return {
  name = "Navy hawser",
  kind = "find",
  description = "Nobody makes these now. Have the yard strip the wreck, and it is yours.",
  tone = "prize",
  icon = "gfx/outfits/navy_hawser.svg",
  price = 1200,
  holds = "navy_hawser",
}
