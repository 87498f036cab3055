return {
  id = "punts", name = "Punts", version = "1.0", game = ">= 0.2",
  description = "A slow Dray. Its library and its sprite have the same names as the Racers'.",
}
