return {
  name = "Ore Compact",
  colour = "#9be070",
  description = "The miners' co-operative. Everything is put to a vote, including who shoots first.",
  allies = { "traders" },
  enemies = { "wreckers" },
}
