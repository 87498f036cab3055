return {
  name = "Journeyman",
  description = "Opens contracts of about 600 t, work in the sites, the Snips, a first skipper, and the deed to a \z
    yard of your own at Lee Shore.",
  tonnes = 800,
  marks = 32,
  load = 600,
}
