return {
  name = "Cargo rack",
  kind = "system",
  description = "Ten more tonnes, strapped on outside. You will feel them in the turns.",
  price = 8000,
  sold_at = { "chandler" },
  mass = 2,
  add = { cargo = 10 },
  multiply = { turn = 0.94 },
}
