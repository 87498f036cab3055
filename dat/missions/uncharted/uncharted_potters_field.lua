return require("reach_uncharted").mission({
  system = "potters_field", from = "barrow", pos = { -3320, -5485 },
  port = "hobbs", who = "dockhand", rank = "master", reward = 4500,
  title = "The man with one tug",
  text = "A dead beacon lies behind the freighter in the Allotments, at Barrow. Tow it to its old station, and jump \z
    through.",
  talk = {
    { dockhand = "We used to send the wrecks that nobody claimed down to Potter's Field. One man, one tug. Then the \z
      beacon went out, and everyone thought that somebody else had told him." },
    { dockhand = "It's in the Allotments, round the back of the freighter. They've had beans up it. Tow it to its \z
      old station, stop it there and jump through. The sisters will pay. He's been on their minds." },
  },
  lit = {
    { dockhand = "That's it lit. If you see him, say that he can knock off." },
  },
  news = tr_noop("The lane from Barrow to Potter's Field is open again. The Guild is working out the overtime."),
})
