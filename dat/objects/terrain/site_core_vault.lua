-- This is a dense plated sphere with one door.
return {
  name = "Vault core",
  kind = "structure",
  radius = 220,
  friction = 0.6,
  sprite = "gfx/objects/site_core_vault.svg",
  shape = "disc",
}
