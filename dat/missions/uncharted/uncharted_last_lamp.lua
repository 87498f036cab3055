return require("reach_uncharted").mission({
  system = "last_lamp", from = "snuff", pos = { 191, 7197 },
  port = "outermost", who = "drifter", rank = "master", reward = 6000,
  title = "The other way",
  text = "A dead beacon lies in the beam of The Porch Light, at Snuff. Bring it out, and tow it to its old station.",
  talk = {
    { drifter = "I've had the sofa for a month, and it faces the window. There's a beacon out in The Porch Light, \z
      and it isn't one of ours. It drifted in from the far side." },
    { drifter = "The beam will burn your line, so pull it into the stream and let go. Catch it in the dark, and \z
      bring it to rest on its old station. Don't tell the keepers yet. They'll only start baking." },
  },
  lit = {
    { control = "Hello. Hello. We hope that this is not a bad time. We can easily come back." },
  },
  news = tr_noop("There is a star beyond Snuff, with a lamp that faces inward. The keepers of Outermost have changed \z
    the sheets."),
})
