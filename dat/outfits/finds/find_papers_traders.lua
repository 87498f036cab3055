return {
  name = "Traders' papers",
  kind = "find",
  description = "Somebody still owns this. Returning it pays less, and is remembered.",
  tone = "note",
  icon = "gfx/outfits/find_papers.svg",
  owner = "traders",
}
