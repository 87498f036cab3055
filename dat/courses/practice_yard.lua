-- A lap of Tern. The first gate is dead ahead, the next three bend one way and the last two make a chicane.
-- The rocks sit inside the bends, where only a pilot who cuts the corner meets them.
return {
  name = "Practice yard",
  system = "alder",
  ship = "dray",
  pos = { -110, -260 },
  load = { object = "hulk", pos = { -290, -290 }, heading = 140, spin = 5 },
  gates = {
    { pos = { 480, -300 }, heading = 0, width = 360 },
    { pos = { 1300, -100 }, heading = 35, width = 340 },
    { pos = { 1680, 620 }, heading = 95, width = 320 },
    { pos = { 1180, 1260 }, heading = 165, width = 320 },
    { pos = { 380, 1120 }, heading = 180, width = 300 },
    { pos = { -400, 1260 }, heading = 190, width = 300 },
  },
  bay = { pos = { -1080, 860 }, radius = 190, braking = 60 },
  obstacles = {
    { object = "large_rock", pos = { 1130, 380 }, spin = 3 },
    { object = "ore_rock", pos = { 1180, 860 }, spin = -8 },
    { object = "ore_rock", pos = { 1010, -560 }, spin = 6 },
    { object = "ore_rock", pos = { 330, 1480 }, spin = 9 },
    { object = "large_rock", pos = { -330, 800 }, spin = -2 },
    { object = "small_rock", pos = { 1950, 100 }, spin = 20 },
    { object = "small_rock", pos = { 1820, 1200 }, spin = -14 },
    { object = "small_rock", pos = { 760, 850 }, spin = 17 },
    { object = "small_rock", pos = { -900, 1400 }, spin = 11 },
    { object = "cargo_pod", pos = { 200, -560 }, heading = 20, spin = 12 },
    { object = "cargo_pod", pos = { 245, -590 }, heading = 75, spin = -9 },
  },
  pace = 90,
  medals = { gold = 35, silver = 50, bronze = 80 },
}
