return {
  id = "heavy_work",
  name = "Heavy work",
  version = "1.0",
  description = "A rebalancing patch: a stronger, slower tug, and loads that cost more to jump.",
}
