return {
  name = "Master",
  description = "Opens contracts of about 1,500 t, the Shunt and the Tandem, and more of your yard.",
  tonnes = 6000,
  marks = 170,
  load = 1500,
}
