return {
  name = "Provisional",
  description = "Lets you tow anything that you can move, and be blamed for it.",
  tonnes = 0,
  marks = 0,
  load = 250,
}
