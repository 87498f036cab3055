return {
  id = "racers", name = "Racers", version = "1.0", game = ">= 0.2",
  description = "A fast Dray. Its library and its sprite have the same names as the Punts'.",
}
