return {
  name = "Cargo pod",
  kind = "pod",
  mass = 6,
  radius = 11,
  armour = 80,
  price = 60,
  sprite = "gfx/objects/cargo_pod.svg",
}
