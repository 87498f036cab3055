return require("reach_uncharted").mission({
  system = "compline", from = "matins", pos = { 3263, 5053 },
  port = "eaves", who = "dockhand", rank = "master", reward = 5000,
  title = "Eleven seconds",
  text = "A dead beacon lies in a shadow in The Vigil, at Matins. Bring it out, and tow it to its old station.",
  talk = {
    { dockhand = "Nobody keeps one clock. You keep two, and check them. Ask the keepers where the other one is, and \z
      see how fast they remember a service." },
    { dockhand = "There's a beacon behind one of the shades in The Vigil, where they think we won't look. Take it \z
      from shadow to shadow, and bring it to rest on its old station." },
  },
  lit = {
    { control = "At the third stroke it will be eleven seconds ago." },
  },
  news = tr_noop("The lane from Matins to Compline is open. The order says that it will comment in good time, once \z
    it knows what that is."),
})
