return require("regulars").mission({
  id = "tibbet", who = "regular_tibbet", region_of = "hook", with = "frontier",
  title = tr_noop("Just talk: the old pirate"),
  text = tr_noop("No work, only gossip. She is knitting something with a skull on it."),
  hello = {
    tr_noop("Come and sit by Ma, my lamb. Forty years I was the terror of this fog. Hold this wool, or I'll have your \z
      ears."),
    tr_noop("There's my lamb. Are you wearing a vest? I've gutted men for less."),
    tr_noop("{} visits! My own sons don't come so often, and only two of them are hanged."),
  },
  remarks = {
    receipt = tr_noop("{} marks, my lamb. Give me the clerk's name, and I'll get it rounded up."),
    rank = tr_noop("A {}! I had one of those in the hold once. Lovely manners, to the end."),
    story = tr_noop("I heard about \"{}\". All that trouble, and you gave it back after. I blame the schools."),
    best = tr_noop("{} tonnes, and it wasn't even somebody else's. Still, well done."),
    yard = tr_noop("{}, is it? I burned that down as a girl. It's a nice spot."),
    skipper = tr_noop("Does {} give you cheek? You only need maroon them the once."),
    home = tr_noop("Half my old crew's come home, not a day older, and wanting their shares. I've never been so happy \z
      to be threatened."),
    light = tr_noop("So my old crew's not coming. I'd kept their shares, you know. Forty years a thief, and I kept \z
      their shares."),
  },
  work = tr_noop("There's honest work in the bar at {}, if you can bear it. \"{}\", they call it. Take a scarf."),
  site = tr_noop("I left a few things at {}. {}, at the last count. The owners won't be wanting them."),
  thanks = tr_noop("Rum, my lamb, with a little rum in it. Now lean in."),
  questions = {
    {
      ask = tr_noop("Are you eating properly?"),
      answers = {
        {
          tr_noop("Yes, Ma."),
          tr_noop("Liar. I like that in a child."),
          tr_noop("Still eating properly, you little liar?"),
        },
        {
          tr_noop("No, Ma."),
          tr_noop("I'll have a grocer boarded."),
          tr_noop("Did you get the hamper? Never mind whose name was on it."),
        },
      },
    },
    {
      ask = tr_noop("I'm doing you a jersey. Skulls, or anchors?"),
      answers = {
        {
          tr_noop("Skulls."),
          tr_noop("That's my lamb. I'll do them from life."),
          tr_noop("I've done your skulls as far as the armpits."),
        },
        {
          tr_noop("Anchors."),
          tr_noop("Anchors. Well, we can't all be ambitious."),
          tr_noop("Your anchors have come out a bit like skulls."),
        },
      },
    },
  },
})
