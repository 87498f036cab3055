return require("regulars").mission({
  id = "evens", who = "regular_evens", region_of = "meridian", with = "city",
  title = tr_noop("Just talk: the bookmaker"),
  text = tr_noop("No work, only gossip. She has already taken a bet on where you will sit."),
  hello = {
    tr_noop("Malone. Six to four you're a tug, ten to one you're solvent. Sit down, you've just won me a fiver."),
    tr_noop("Back again, and at fives! Lovely."),
    tr_noop("{} starts and still on your feet. I'm shortening you."),
  },
  remarks = {
    receipt = tr_noop("{} marks, last time out. I had you each way."),
    rank = tr_noop("Running as a {} now. Up in class, and carrying more weight."),
    story = tr_noop("\"{}\"! I laid forty to one against. I had to sell a hat."),
    best = tr_noop("Best form, {} tonnes. Likes heavy going."),
    yard = tr_noop("Got your own stable, I hear. {}. Threes it leaks."),
    skipper = tr_noop("I've a book open on {}. Nice action, pulls to the left."),
    home = tr_noop("Sixty years I held tickets on the lost ships, at a thousand to one. Paid every one. Best day I \z
      ever had."),
    light = tr_noop("I've voided the book on the lost ships. Stakes returned. Nobody's come in for them."),
  },
  work = tr_noop("Straight from the stable: the bar at {}. The runner's called \"{}\". Get on early."),
  site = tr_noop("Here's an outsider: {}. {} standing, and no takers."),
  thanks = tr_noop("Gin. Evens I finish it before I finish this."),
  questions = {
    {
      ask = tr_noop("Quick, now. Favourite or outsider?"),
      answers = {
        {
          tr_noop("The favourite."),
          tr_noop("Steady money. Dull funeral."),
          tr_noop("Still backing favourites?"),
        },
        {
          tr_noop("The outsider."),
          tr_noop("My favourite kind of customer. You paid for this coat."),
          tr_noop("Your outsider's still running. We expect him Thursday."),
        },
      },
    },
    {
      ask = tr_noop("What goes first, your rope or your nerve?"),
      answers = {
        {
          tr_noop("The rope."),
          tr_noop("I'll put you down at twos."),
          tr_noop("I've had a lot of interest in your rope."),
        },
        {
          tr_noop("My nerve."),
          tr_noop("Inside information! I never heard it."),
          tr_noop("How's the nerve? I only ask as an investor."),
        },
      },
    },
  },
})
