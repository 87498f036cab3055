return {
  name = "Edie Marlow",
  role = "Forty years on tugs",
  portrait = "gfx/portraits/skipper_marlow.svg",
  skipper = {
    description = "She has worked for Vane, and for two firms that Vane ate. She brings her own cushion.",
    ports = { "verge_station", "own_yard" },
    rank = "journeyman",
    fee = 4000,
    wage = 110,
    skill = 1.2,
  },
}
