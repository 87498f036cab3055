return {
  name = "Stop a tumbler",
  description = "A spinning wreck winds your line on to itself, and you with it. Pull away, and the line becomes a \z
    brake. Stop the spin, and then bring the wreck in.",
  order = 2,
  ship = "dray",
  heading = 0,
  load = { object = "yard_tumbler", pos = { -300, 0 }, spin = 70 },
  tasks = {
    {
      goal = "steady", spin = 12, hold = 1.5,
      hint = "Thrust away while the line winds on. Ease off as the spin dies.", keys = { "thrust" },
    },
  },
  bay = { pos = { 1100, 0 }, radius = 220, braking = 60 },
  pace = 70,
  medals = { gold = 15, silver = 25, bronze = 45 },
}
