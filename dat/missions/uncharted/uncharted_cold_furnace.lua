return require("reach_uncharted").mission({
  system = "cold_furnace", from = "clinker", pos = { -4919, -3609 },
  port = "long_slip", who = "miner", rank = "journeyman", reward = 4000,
  title = tr_noop("The other furnace"),
  text = tr_noop("A dead beacon lies inside Hull Ninety, at Clinker. Tow it back to its old station, and see where \z
    it leads."),
  talk = {
    { miner = tr_noop("Ever wonder why they call it Number One furnace, over at Cinder? You don't number a thing if \z
      there's only the one.") },
    { miner = tr_noop("The Compact took the beacon down and hid it in Hull Ninety, behind the keel. Tow it out, \z
      bring it to rest on its old station, and jump through. My gran left a good coat there.") },
  },
  lit = {
    { miner = tr_noop("That's the lane. She always said it was a close vote, and that they were all very comfortable \z
      while they took it.") },
  },
  news = tr_noop("A lane has opened from Clinker to Cold Furnace. The Compact says that there was never a second \z
    smelter, and that it was insured."),
})
