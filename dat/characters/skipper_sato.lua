return {
  name = "Juno Sato",
  role = "Formerly of the Snarl",
  portrait = "gfx/portraits/skipper_sato.svg",
  skipper = {
    description = "She knows where the wrecks are. Do not ask how she knew before they were wrecks.",
    ports = { "last_orders", "lost_property" },
    rank = "deep_water",
    fee = 14000,
    wage = 240,
    skill = 1.7,
  },
}
