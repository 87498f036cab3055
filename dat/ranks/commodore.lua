return {
  name = "Commodore",
  description = "Opens contracts of up to 50,000 t, and a smelter of your own. There is also a hat.",
  tonnes = 180000,
  marks = 600,
  load = 50000,
}
