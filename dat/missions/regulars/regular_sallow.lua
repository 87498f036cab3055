return require("regulars").mission({
  id = "sallow", who = "regular_sallow", region_of = "barrow", with = "frontier",
  title = tr_noop("Just talk: the letter-cutter"),
  text = tr_noop("No work, only gossip. He charges by the letter, and speaks accordingly."),
  hello = {
    tr_noop("Sallow. I cut the plaques. Here sits a stranger, taken too soon from the bar."),
    tr_noop("Not lost, but gone to Haven and come back."),
    tr_noop("Called here {} times. Sadly missed, in between."),
  },
  remarks = {
    receipt = tr_noop("{} marks. They did what they could."),
    rank = tr_noop("{}, of this parish. That is extra, for the capitals."),
    story = tr_noop("In memory of \"{}\". It was over, and all were thankful."),
    best = tr_noop("Bore {} tonnes without complaint."),
    yard = tr_noop("Late of {}. Erected by the mortgagee."),
    skipper = tr_noop("Also {}, skipper of the above."),
    home = tr_noop("Four thousand plaques to take down. Some come in to read their own. They correct the spelling."),
    light = tr_noop("Four thousand plaques, and I had left the second date off every one. I have started on the As."),
  },
  work = tr_noop("Sacred to the bar at {}. \"{}\". Not dead, but waiting for a tug."),
  site = tr_noop("At rest in {}: {}. No flowers."),
  thanks = tr_noop("Stout. Gratefully received. Continued on the next stone."),
  questions = {
    {
      ask = tr_noop("For yours. Brass, or slate?"),
      answers = {
        {
          tr_noop("Brass."),
          tr_noop("Wants polishing. Presumes a friend."),
          tr_noop("Your brass has come in. No hurry."),
        },
        {
          tr_noop("Slate."),
          tr_noop("Modest in life."),
          tr_noop("I have set your slate aside. It keeps."),
        },
      },
    },
    {
      ask = tr_noop("And the wording?"),
      answers = {
        {
          tr_noop("\"Let go.\""),
          tr_noop("Five letters. You will ruin me."),
          tr_noop("\"Let go.\" I tried it on an offcut. It looks well."),
        },
        {
          tr_noop("\"Still pulling.\""),
          tr_noop("Unsettling, in a cemetery. I like it."),
          tr_noop("\"Still pulling.\" Two others have asked for it since."),
        },
      },
    },
  },
})
