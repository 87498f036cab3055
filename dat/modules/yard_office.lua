return {
  name = "Signal tower",
  description = "Brings more contracts to the yard, and lets skippers in other systems earn half as much again.",
  port = "own_yard",
  rank = "master",
  price = 70000,
  after = { "yard_bunkhouse" },
  object = "module_office",
  from = "tithe",
  find = "find_fragile",
  pos = { 0, 306 },
  heading = 90,
  adds = { tags = { "signal_tower" } },
}
