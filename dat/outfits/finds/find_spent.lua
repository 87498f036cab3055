return {
  name = "Wreckage",
  kind = "find",
  description = "Whatever this was, it is over.",
  tone = "note",
  icon = "gfx/outfits/find_spent.svg",
}
