return require("reach_uncharted").mission({
  system = "blind_alley", from = "nettle", pos = { 755, -6910 },
  port = "smith", who = "trader", rank = "master", reward = 6000,
  title = "Which Smith",
  text = "A dead beacon lies in the fog behind Smith Street, at Nettle. Tow it to its old station, and jump through.",
  talk = {
    { trader = "Smith. How do you do. There was a real one, you know, before we all took it up. He got everybody's \z
      post, and then he got everybody's visitors." },
    { trader = "He moved to Blind Alley and unscrewed the beacon behind him. It's in the fog at the back of Smith \z
      Street. Tow it to its old station, stop it there and jump through. We'd like to say sorry." },
  },
  lit = {
    { trader = "It's lit. Go in slowly, and don't say who sent you. Well, you can." },
  },
  news = tr_noop("Nettle turns out to have a second lane, to Blind Alley. A Mr Smith has written to complain."),
})
