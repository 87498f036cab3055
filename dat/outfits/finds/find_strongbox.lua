return {
  name = "Strongbox",
  kind = "find",
  description = "It is locked, heavy and not yours. The yard pays for it unopened.",
  tone = "prize",
  icon = "gfx/outfits/find_strongbox.svg",
  price = 500,
}
