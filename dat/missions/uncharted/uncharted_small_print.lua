return require("reach_uncharted").mission({
  system = "small_print", from = "tally", pos = { -1263, 4813 },
  port = "fair_measure", who = "dockhand", rank = "master", reward = 4000,
  title = "See overleaf",
  text = "A dead beacon lies on the smallest of The Standard Weights, at Tally. Lift it off, and tow it to its old \z
    station.",
  talk = {
    { dockhand = "Look at Tally on the chart, with a glass. That isn't a fly speck beside it. That's a footnote." },
    { dockhand = "The beacon for it is lying on the smallest of The Standard Weights, and has been putting the \z
      grocers out for years. Lift it off, and bring it to rest on its old station." },
  },
  lit = {
    { control = "By lighting this beacon you are deemed to have read and understood the system." },
  },
  news = tr_noop("The lane from Tally to Small Print is open. The Market's lawyers say that it was always there, for \z
    anyone who read to the end."),
})
