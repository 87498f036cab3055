return {
  based_on = "winch",
  name = "Members' winch",
  description = "The ordinary winch, with a crest on it and a faster drum.",
  reel_speed = 90,
  sold_at = { "haven" },
  sold_if = function() return player.mission("club") == "done" end,
}
