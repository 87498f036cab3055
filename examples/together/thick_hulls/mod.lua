return {
  id = "thick_hulls", name = "Thick hulls", version = "1.0", game = ">= 0.2",
  description = "Every ship has half as much armour again, whichever mod it comes from.",
}
