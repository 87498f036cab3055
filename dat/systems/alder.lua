return {
  name = "Alder",
  sky = { seed = 11, haze = "#1b4470", glow = "#8a3f63" },
  planets = {
    tern = { name = "Tern", pos = { 470, 230 }, radius = 340, seed = 7, sea_level = 0.52, clouds = 0.42 },
  },
  stations = {
    haven = { name = "Haven", pos = { -330, 90 }, radius = 150, sprite = "gfx/stations/ring.svg" },
  },
}
