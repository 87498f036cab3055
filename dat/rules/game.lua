return {
  start = { course = "practice_yard", system = "alder", ship = "dray", pos = { 0, 0 }, heading = 90 },
  jump_speed = 20000,
  -- A tug that hits a big rock at 200 m/s loses its shield and a third of its armour.
  contacts = { bounce = 0.35, safe_speed = 45, energy_per_damage = 6000 },
}
