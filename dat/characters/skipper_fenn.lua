return {
  name = "Brother Fenn",
  role = "Lapsed Lamplighter",
  portrait = "gfx/portraits/skipper_fenn.svg",
  skipper = {
    description = "He left the order over a point of doctrine, and most of his eyebrows. He is very good near \z
      heat.",
    ports = { "eaves", "brightwork" },
    rank = "master",
    fee = 6000,
    wage = 130,
    skill = 1.3,
  },
}
