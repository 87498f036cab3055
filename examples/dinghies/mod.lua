return {
  id = "dinghies", name = "Dinghies", version = "1.0", game = ">= 0.2", standalone = true,
  description = "A total conversion with one boat, one lake, two jetties and one job.",
}
