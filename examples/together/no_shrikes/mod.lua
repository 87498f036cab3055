return {
  id = "no_shrikes", name = "No Shrikes", version = "1.0", game = ">= 0.2",
  description = "The Shrike is gone from every shop, list and lane.",
}
