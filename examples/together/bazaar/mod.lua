return {
  id = "bazaar", name = "Bazaar", version = "1.0", game = ">= 0.2",
  description = "Haven gains a black market, and keeps its other shops.",
}
