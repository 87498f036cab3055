return require("regulars").mission({
  id = "bede", who = "regular_bede", region_of = "candle", without = "research",
  title = tr_noop("Just talk: the silent sister"),
  text = tr_noop("No work, only gossip. She has a vow of silence, a slate and a great deal of chalk."),
  hello = {
    tr_noop("(She writes on a slate.) Vow of silence. Says nothing about gossip. Sit."),
    tr_noop("(The slate is ready.) You! Good. Bursting."),
    tr_noop("(She adds a stroke to a tally.) {} visits. More than the bishop."),
  },
  remarks = {
    receipt = tr_noop("(Chalk.) {} marks. Have prayed for worse."),
    rank = tr_noop("(Chalk.) {} now! Pride is a sin. Will commit it for you."),
    story = tr_noop("(Chalk, very fast.) \"{}\". Nearly SPOKE."),
    best = tr_noop("(Chalk.) {} tonnes. Faith does mountains, but slower."),
    yard = tr_noop("(Chalk.) {} yours? Will bless it. Have seen it. Will bless it twice."),
    skipper = tr_noop("(She draws a face, unkindly well.) {}. Yes?"),
    home = tr_noop("(She writes nothing for a while.) Nine days, no lamps. Sang in the dark. Don't tell."),
    light = tr_noop("(Chalk, slowly.) Lamps lit. What we always prayed for. Should have been more careful."),
  },
  work = tr_noop("(She shields the slate.) Bar at {}. Ask for \"{}\". Didn't hear it from me. Nobody does."),
  site = tr_noop("(She draws a map.) {}. {}. Thou shalt salvage."),
  thanks = tr_noop("(Chalk.) Brandy. Medicinal. (She turns the slate over.)"),
  questions = {
    {
      ask = tr_noop("(Chalk.) Anything to confess?"),
      answers = {
        {
          tr_noop("I've snatched a line or two."),
          tr_noop("(Chalk.) Three gentle tows and an early night."),
          tr_noop("(She underlines an old note.) Penance done?"),
        },
        {
          tr_noop("Not a thing."),
          tr_noop("(Chalk.) Lying. That's one."),
          tr_noop("(She underlines an old note.) Still spotless?"),
        },
      },
    },
    {
      ask = tr_noop("(Chalk.) Vow ends in spring. First word?"),
      answers = {
        {
          tr_noop("\"Hello.\""),
          tr_noop("(Chalk.) Twelve years, for that?"),
          tr_noop("(In a corner of the slate.) Coming round to Hello."),
        },
        {
          tr_noop("Something unrepeatable."),
          tr_noop("(She writes it down, and raises her eyebrows. You nod.)"),
          tr_noop("(In a corner of the slate, something has been rubbed out.) Practising."),
        },
      },
    },
  },
})
