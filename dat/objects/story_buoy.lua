return {
  name = "Towing buoy",
  kind = "pod",
  mass = 45,
  radius = 20,
  armour = 3000,
  sprite = "gfx/stations/beacon.svg",
}
