return {
  id = "hard_times", name = "Hard times", version = "1.0", game = ">= 0.2",
  description = "Ships cost more, by as much as you choose.",
  options = {
    markup = { name = "Price of ships", default = 2, min = 1, max = 4, step = 0.5 },
    discount = { name = "Half price for", default = "none", choices = { "none", "tugs" } },
    broke = { name = "Start with nothing", default = false },
  },
}
