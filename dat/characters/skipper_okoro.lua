return {
  name = "Tobias Okoro",
  role = "Keen",
  portrait = "gfx/portraits/skipper_okoro.svg",
  skipper = {
    description = "He passed his ticket on Tuesday, and has not stopped saying aye. He will tow anything, and ask \z
      afterwards what it was.",
    ports = { "haven" },
    rank = "journeyman",
    fee = 1500,
    wage = 60,
    skill = 0.9,
  },
}
