return {
  name = "Saddle tank",
  kind = "system",
  description = "Two more jumps, or one with something big on the line.",
  price = 7000,
  sold_at = { "chandler" },
  mass = 6,
  add = { fuel = 60 },
}
