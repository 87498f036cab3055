return {
  name = "The Lake", pos = { 0, 0 }, faction = "club",
  stations = {
    near_jetty = { name = "Near Jetty", pos = { -600, 0 }, port = { description = "It has a bench." } },
    far_jetty = { name = "Far Jetty", pos = { 2400, 600 }, port = { description = "It has a view of the bench." } },
  },
}
