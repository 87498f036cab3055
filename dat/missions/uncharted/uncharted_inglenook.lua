return require("reach_uncharted").mission({
  system = "inglenook", from = "stile", pos = { -5530, 170 },
  port = "adeyemis", who = "dockhand", rank = "journeyman", reward = 3000,
  title = tr_noop("The mugs on the hooks"),
  text = tr_noop("A dead beacon lies in the Kissing Gate, at Stile. Tow it back to its old station, and see where it \z
    leads."),
  talk = {
    { dockhand = tr_noop("Six hundred mugs, and she thinks they all died. So who is it that orders forty pounds of \z
      tea a month, no address, to be left by the gate?") },
    { dockhand = tr_noop("There's a dead beacon in the Kissing Gate. It didn't drift round that corner. Somebody \z
      parked it, and somebody good.") },
    { dockhand = tr_noop("Tow it out, bring it to rest on its old station, and jump through. I'll pay to know. I do \z
      the washing-up.") },
  },
  lit = {
    { dockhand = tr_noop("It's lit. If you see anybody, you needn't say who sent you. Just ask if they've finished \z
      with the mug.") },
  },
  news = tr_noop("A lane has opened from Stile to Inglenook, where a number of pilots who were thought lost have \z
    asked to go on being thought so."),
})
