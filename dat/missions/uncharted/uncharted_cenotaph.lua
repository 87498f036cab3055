return require("reach_uncharted").mission({
  system = "cenotaph", from = "pall", pos = { 4410, 5410 },
  port = "night_watch", who = "drifter", rank = "master", reward = 5500,
  title = "The unveiling",
  text = "A dead beacon lies behind the Bearers, at Pall. Tow it to its old station, and jump through.",
  talk = {
    { drifter = "My father played the cornet at the unveiling of the Cenotaph. He said that they'd just begun the \z
      two minutes' silence when it got very noisy, and he never would say any more." },
    { drifter = "The beacon was blown clean off its station. It's behind the far dreadnought in the Bearers, here in \z
      Pall. Tow it back, stop it on the mark and jump through. The band has had a whip-round." },
  },
  lit = {
    { drifter = "There she goes. It's a case with a dent in it, if you happen to see one." },
  },
  news = tr_noop("Cenotaph can be reached from Pall again. The navy says that the ceremony stands adjourned."),
})
