-- Both gaps are narrower than the spar is long. The second is offset, so the spar has to be straightened twice.
return {
  name = "Through a gap",
  description = "The spar is 220 m long and the gaps are not. A load trails from where the harpoon bit it, so hook \z
    an end. If it jams, let go and hook it again.",
  order = 5,
  ship = "dray",
  pos = { 190, 70 },
  load = { object = "yard_spar", pos = { 0, 0 }, heading = 22 },
  structures = {
    first_north = { object = "yard_wall", pos = { 800, 490 }, heading = 90 },
    first_south = { object = "yard_wall", pos = { 800, -490 }, heading = 90 },
    second_north = { object = "yard_wall", pos = { 1700, 670 }, heading = 90 },
    second_south = { object = "yard_wall", pos = { 1700, -270 }, heading = 90 },
  },
  gates = {
    {
      pos = { 800, 0 }, width = 180,
      hint = "Reel in, and keep the line taut. The spar trails straight only while you pull.",
      keys = { "reel_in", "thrust" },
    },
    {
      pos = { 1700, 200 }, width = 140,
      hint = "This one is narrower. Take it slowly: the green pointer says when to brake.", keys = { "thrust" },
    },
  },
  bay = { pos = { 2350, 200 }, radius = 190, braking = 60 },
  pace = 90,
  medals = { gold = 26, silver = 42, bronze = 75 },
}
