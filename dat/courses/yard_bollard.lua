-- A hairpin round the end of a wall. The ship starts at the corner, so the line meets the bollard as it comes taut.
return {
  name = "Round a bollard",
  description = "The bay is behind the wall. Go round the bollard and pull from the far side: the line bends on it, \z
    and brings the load round after you. Bollards do not mind.",
  order = 1,
  ship = "dray",
  pos = { 125, -110 },
  heading = 90,
  load = { object = "hulk", pos = { -200, -170 } },
  structures = {
    bollard = { object = "yard_bollard", pos = { 0, 0 } },
    wall = { object = "yard_wall", pos = { -440, 0 } },
    far_wall = { object = "yard_wall", pos = { -1220, 0 } },
  },
  tasks = {
    {
      goal = "wrap", structure = "bollard", angle = 60,
      hint = "Pay out line as you go, and fly close round the bollard until the line bends.",
      keys = { "pay_out", "thrust" },
    },
  },
  bay = {
    pos = { -620, 330 }, radius = 230, braking = 60,
    hint = "Pull gently, and the load will come round. Then thrust toward the green pointer.",
  },
  pace = 60,
  medals = { gold = 22, silver = 35, bronze = 60 },
}
