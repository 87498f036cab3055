return {
  name = "Old Brandt",
  role = "Resting",
  portrait = "gfx/portraits/skipper_brandt.svg",
  skipper = {
    description = "He can hold a line taut in his sleep, and prefers to.",
    ports = { "cinder_works", "hobbs" },
    rank = "master",
    fee = 3000,
    wage = 70,
    skill = 1,
  },
}
