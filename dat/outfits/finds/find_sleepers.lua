return {
  name = "Sleepers",
  kind = "find",
  description = "They are in cold sleep, and in no hurry now. Their families pay less for them that way.",
  tone = "note",
  icon = "gfx/outfits/find_survivors.svg",
  price = 300,
  signals = { survivors_ashore = function(_, _, memory) memory.ashore = true end },
}
