return {
  name = "Perpetua Quill",
  role = "Guild Navy, retired",
  portrait = "gfx/portraits/skipper_quill.svg",
  skipper = {
    description = "She towed battleships for the Guild until there were none that needed it. She will call you \z
      sir, in a certain tone.",
    ports = { "plumb_yard", "own_yard" },
    rank = "master",
    fee = 9000,
    wage = 190,
    skill = 1.4,
  },
}
