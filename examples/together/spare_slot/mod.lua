return {
  id = "spare_slot", name = "Spare slot", version = "1.0", game = ">= 0.2",
  description = "The Dray gains a slot for a system.",
}
