return {
  based_on = "collier",
  name = "Dovecote",
  class = "Carrier",
  description = "A collier with the coal taken out, and everything in the catalogue put in.",
  sold_at = { "haven" },
  energy = 300,
  slots = {
    { kind = "system", size = "large", outfit = "fighter_bay" },
    { kind = "system", outfit = "cloak" },
    { kind = "system", outfit = "mine_layer" },
    { kind = "system", outfit = "tractor_beam" },
    { kind = "system", outfit = "blink_drive" },
  },
}
