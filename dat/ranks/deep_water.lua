return {
  name = "Deep-water Master",
  description = "Opens contracts of up to 10,000 t, the first work for several tugs, the Derrick, and a dry dock.",
  tonnes = 34000,
  marks = 380,
  load = 10000,
}
