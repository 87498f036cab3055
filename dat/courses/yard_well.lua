-- The ship starts just beyond the well's reach, so nothing happens until the pilot is ready.
return {
  name = "Lift from a well",
  description = "The wreck lies on something small and very dense. Going down is free, so brake early. Coming up, \z
    the pull falls off quickly, and there is a current across the top.",
  order = 3,
  ship = "dray",
  pos = { 0, 1010 },
  heading = 90,
  load = { object = "hulk", pos = { 0, 292 }, heading = 180 },
  clock = "pilot",
  hint = "Back down until the wreck is in reach. Thrust to keep the fall slow.",
  keys = { "reverse", "thrust" },
  structures = { core = { object = "yard_core", pos = { 0, 0 } } },
  wells = { core = { pos = { 0, 0 }, radius = 260, gravity = 55, reach = 1000 } },
  currents = { crosswind = { pos = { 0, 1400 }, radius = 300, vel = { 70, 0 }, drag = 0.3 } },
  gates = {
    {
      pos = { 0, 1000 }, heading = 90, width = 600,
      hint = "Take up the slack gently, then climb. The pull weakens as you rise.", keys = { "thrust" },
    },
  },
  bay = {
    pos = { 0, 1950 }, radius = 200, braking = 60,
    hint = "The current sets you to one side. Thrust toward the green pointer.",
  },
  pace = 80,
  medals = { gold = 23, silver = 33, bronze = 55 },
}
