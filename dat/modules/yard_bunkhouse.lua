return {
  name = "Bunkhouse",
  description = "Has a bunk for one more skipper.",
  port = "own_yard",
  rank = "journeyman",
  price = 14000,
  after = { "yard_deed" },
  object = "module_bunkhouse",
  from = "pippin",
  pos = { 110, 195 },
  heading = 0,
  bunks = 1,
}
