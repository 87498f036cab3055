return {
  name = "Cut and carry",
  description = "Nobody wants the whole tanker. Shoot through the seam behind the bow, and bring the bow. It is an \z
    eighth of the weight.",
  order = 4,
  ship = "dray",
  pos = { 80, -165 },
  heading = 90,
  load = { object = "yard_tanker", pos = { 0, 0 }, section = "bow" },
  clock = "pilot",
  tasks = {
    {
      goal = "cut", seam = "fore",
      hint = "Point the nose at the ringed seam, and fire until it parts.", keys = { "fire" },
    },
  },
  gates = { { pos = { 600, -250 }, heading = -15, width = 320 } },
  bay = { pos = { 1300, -300 }, radius = 190, braking = 60 },
  pace = 90,
  medals = { gold = 17, silver = 30, bronze = 50 },
}
