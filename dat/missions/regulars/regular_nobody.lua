return require("regulars").mission({
  id = "nobody", who = "regular_nobody", region_of = "hook", without = "frontier",
  title = tr_noop("Just talk: nobody at all"),
  text = tr_noop("No work, only gossip. There is no one at the corner table, and he would like a word."),
  hello = {
    tr_noop("You haven't seen me. I'm not in the fencing business, and that seat's not free. Well, don't sit down, \z
      then."),
    tr_noop("We've never met. You haven't changed a bit."),
    tr_noop("That's {} times I haven't seen you."),
  },
  remarks = {
    receipt = tr_noop("I never saw your last receipt. It didn't say {} marks."),
    rank = tr_noop("Nobody's told me you're a {}. I'm not impressed."),
    story = tr_noop("I know nothing about \"{}\". I wasn't behind the crates, and I didn't cheer."),
    best = tr_noop("You never shifted {} tonnes. I didn't try to sell it while you were moving it."),
    yard = tr_noop("I've not been round the back of {}. Your padlock's not rubbish."),
    skipper = tr_noop("I didn't offer {} a bribe. It wasn't thrown at my head."),
    home = tr_noop("I had no one on those ships. She hasn't come home, and she hasn't told me to get a proper job."),
    light = tr_noop("I had no one on those ships. It doesn't bother me at all."),
  },
  work = tr_noop("There's no work in the bar at {}. It's not called \"{}\". Don't hurry."),
  site = tr_noop("There's nothing at {}. Certainly not {}."),
  thanks = tr_noop("I don't drink. Not a large one. And here's something else that isn't so."),
  questions = {
    {
      ask = tr_noop("If anyone asks, was I here?"),
      answers = {
        {
          tr_noop("I never saw you."),
          tr_noop("That's not the nicest thing anyone's said to me."),
          tr_noop("I don't owe you one for keeping quiet."),
        },
        {
          tr_noop("All evening."),
          tr_noop("An alibi! I'm not touched. It's not dust in my eye."),
          tr_noop("That alibi didn't get me off. No thanks at all."),
        },
      },
    },
    {
      ask = tr_noop("You wouldn't want to know my real name?"),
      answers = {
        {
          tr_noop("Go on."),
          tr_noop("It's not Clarence."),
          tr_noop("You haven't told anyone it's not Clarence?"),
        },
        {
          tr_noop("Better not."),
          tr_noop("I'm not hurt."),
          tr_noop("I've not been brooding about the name."),
        },
      },
    },
  },
})
