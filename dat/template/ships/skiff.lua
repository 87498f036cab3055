---@type ShipFile
return {
  name = "Skiff",
  mass = 40, -- t
  thrust = 6000, -- kN
  speed = 300, -- m/s, where the stabilizers cut in
  turn = 140, -- degrees per second

  -- The rest is optional. `towline fields ships` lists it all.
  class = "Light tug",
  reverse_thrust = 6000, -- kN
  price = 20000,
  sold_at = { "haven" },
  cargo = 8,
  colour = "#ff9a3c",
  slots = {
    { kind = "gun", size = "medium", at = { 0.9, 0 }, outfit = "rivet_gun" },
    { kind = "tow", size = "medium", outfit = "harpoon" },
    { kind = "tow", size = "medium", outfit = "winch" },
  },
}
