return {
  name = "Free Traders",
  description = "Haulers and miners, who would like to be left alone.",
  standing = 5,
}
