return {
  id = "deep_holds", name = "Deep holds", version = "1.0", game = ">= 0.2",
  description = "The Dray carries more, and so does the Racers' ship if that mod is there.",
  optional = { "racers" },
}
