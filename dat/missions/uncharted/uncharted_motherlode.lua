return require("reach_uncharted").mission({
  system = "motherlode", from = "quench", pos = { 3527, -5250 },
  port = "coldharbour", who = "drifter", rank = "journeyman", reward = 5000,
  title = tr_noop("Past the end of the line"),
  text = tr_noop("A dead beacon lies behind the Slush, at Quench. Tow it back to its old station, and see where it \z
    leads."),
  talk = {
    { drifter = tr_noop("They'll tell you Quench is the end of the line. I was cook on a ship that went one further. \z
      I came home in the lifeboat, because they wanted my bunk for gold.") },
    { drifter = tr_noop("The beacon's behind the Slush, where the last lot dumped it. Tow it across the ore, bring \z
      it to rest on its old station, and jump through. And take only what you can lift.") },
  },
  lit = {
    { drifter = tr_noop("There she is. If you pass a freighter lying on her side, I'm owed three weeks' wages.") },
  },
  news = tr_noop("A lane has opened from Quench to Motherlode. Eleven parties have each announced that they found it \z
    first, and told nobody."),
})
