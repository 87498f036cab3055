return {
  name = "Chandlery",
  description = "Gives the yard an outfitter, with towing gear of every kind.",
  port = "own_yard",
  rank = "master",
  price = 30000,
  after = { "yard_store" },
  object = "module_chandlery",
  from = "alder",
  find = "find_venting",
  pos = { 125, -108 },
  heading = 270,
  adds = { tags = { "chandler", "tow_gear" } },
}
