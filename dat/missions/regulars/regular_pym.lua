return require("regulars").mission({
  id = "pym", who = "regular_pym", region_of = "alder", without = "farm", travels = true,
  title = tr_noop("Just talk: the loss adjuster"),
  text = tr_noop("No work, only gossip. He has taken the seat nearest the airlock."),
  hello = {
    tr_noop("Pym, Mutual and Provident. I go wherever something has happened. I wouldn't lean on that table."),
    tr_noop("Still alive. That is gratifying, and slightly against the tables."),
    tr_noop("Our meeting number {}. I had you down for fewer."),
  },
  remarks = {
    receipt = tr_noop("{} marks on your last receipt. I have amended your premium, I won't say which way."),
    rank = tr_noop("I see you are rated {}. Most accidents happen to the qualified."),
    story = tr_noop("I handled the claims arising from \"{}\". We had to send out for a longer form."),
    best = tr_noop("{} tonnes, on one rope. I read that and had to go and lie down, which is also dangerous."),
    yard = tr_noop("You have bought {}. I surveyed it once. I still wake up."),
    skipper = tr_noop("Is {} covered? No, don't tell me. I should have to act on it."),
    home = tr_noop("Four thousand people whom we paid out on have come home. Head office asked for the money back. I \z
      have mislaid the letter."),
    light = tr_noop("We have closed the files on the lost ships. Sixty years I wanted that shelf, and now I can't \z
      think what to put on it."),
  },
  work = tr_noop("There is an uninsurable proposition in the bar at {}. It is filed under \"{}\". I can't advise it."),
  site = tr_noop("We have written off {}. I make it {}, all at your own risk."),
  thanks = tr_noop("Water, please. Boiled. Without prejudice, there is a further matter."),
  questions = {
    {
      ask = tr_noop("Do you inspect your line before every tow?"),
      answers = {
        {
          tr_noop("Every time."),
          tr_noop("They all say that. It is usually the last entry."),
          tr_noop("I have you on file as inspecting your line."),
        },
        {
          tr_noop("Never."),
          tr_noop("An honest answer. I have no box for that."),
          tr_noop("I have had a box printed for people like you."),
        },
      },
    },
    {
      ask = tr_noop("Whom should we notify, in the event?"),
      answers = {
        {
          tr_noop("Odile Marrow."),
          tr_noop("She is down for eleven pilots. She always asks about the tug first."),
          tr_noop("Ms Marrow has been told that she is your next of kin. She said to wipe your feet."),
        },
        {
          tr_noop("Nobody."),
          tr_noop("Then I shall put myself. Somebody ought to be sorry."),
          tr_noop("As the person to be notified, I am glad to see you."),
        },
      },
    },
  },
})
