-- A hairpin round the end of a wall. The line reaches the bollard well before the load does, and turns it.
return {
  name = "Round a bollard",
  description = "The bay is behind the wall. Turn close round the bollard, and the line will bend on it and bring \z
    the load round after you. Bollards do not mind.",
  order = 2,
  ship = "dray",
  pos = { -420, -170 },
  load = { object = "hulk", pos = { -700, -190 } },
  structures = {
    bollard = { object = "yard_bollard", pos = { 0, 0 } },
    wall = { object = "yard_wall", pos = { -440, 0 } },
    far_wall = { object = "yard_wall", pos = { -1220, 0 } },
  },
  tasks = {
    {
      goal = "wrap", structure = "bollard", angle = 45,
      hint = "Pass the bollard slowly, then turn hard round it until the line bends.",
    },
  },
  gates = {
    { pos = { -260, 260 }, heading = 180, width = 440, hint = "Keep a gentle pull on. The load will come round." },
  },
  bay = { pos = { -800, 280 }, radius = 190, braking = 60 },
  pace = 60,
  medals = { gold = 18, silver = 30, bronze = 55 },
}
