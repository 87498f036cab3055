return {
  id = "more_guards", name = "More guards", version = "1.0", game = ">= 0.2",
  description = "Magpies are for hire at Haven.",
}
