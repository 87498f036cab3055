return {
  name = "Cargo blister",
  kind = "system",
  description = "Room for thirty-five tonnes, where some of the plating used to be.",
  size = "medium",
  price = 22000,
  sold_at = { "chandler", "mining_gear" },
  mass = 10,
  add = { cargo = 35 },
  multiply = { armour = 0.88, turn = 0.92 },
}
