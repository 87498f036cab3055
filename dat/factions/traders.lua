return {
  name = "Free Traders",
  colour = "#f0c060",
  description = "Haulers and miners, who would like to be left alone.",
  standing = 5,
}
