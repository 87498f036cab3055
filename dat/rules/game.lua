return {
  start = { system = "alder", ship = "dray", pos = { 0, 0 }, heading = 90 },
  jump_speed = 20000,
}
