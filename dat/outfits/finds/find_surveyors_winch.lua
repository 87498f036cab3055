return {
  name = "Surveyor's winch",
  kind = "find",
  description = "Nobody makes these now. Have the yard strip the wreck, and it is yours.",
  tone = "prize",
  icon = "gfx/outfits/surveyors_winch.svg",
  price = 1200,
  holds = "surveyors_winch",
}
