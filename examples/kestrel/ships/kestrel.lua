---@type ShipFile
return {
  name = "Kestrel",
  class = "Pursuit tug",
  description = "Built to catch what is running away, and not to argue with it afterwards.",
  price = 90000,
  sold_at = { "light_yard" },

  mass = 70,
  thrust = 15000,
  speed = 320,
  turn = 150,
  radius = 26,
  armour = 180,
  shield = 90,
  cargo = 6,
  slots = {
    { kind = "gun", at = { 0.9, 0 }, outfit = "siphon_gun" },
    { kind = "tow", size = "medium", outfit = "harpoon" },
    { kind = "tow", size = "medium", outfit = "winch" },
  },

  sprite = "kestrel.svg",
  flame = "#7fe0ff",
  nozzles = { main = { { at = { -0.8, 0.3 } }, { at = { -0.8, -0.3 } } } },
}
