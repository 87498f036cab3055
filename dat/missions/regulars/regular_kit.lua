return require("regulars").mission({
  id = "kit", who = "regular_kit", region_of = "barrow", without = "frontier",
  title = tr_noop("Just talk: the tug-spotter"),
  text = tr_noop("No work, only gossip. Kit is eleven, and has your number in a notebook."),
  hello = {
    tr_noop("Is that your tug? I've got it in my book! I'm allowed in here because my aunt does all the bars and I do \z
      the glasses."),
    tr_noop("You came back! I told Priya I knew you and she said I didn't!"),
    tr_noop("That's {} times I've seen you! I've had to start a new page!"),
  },
  remarks = {
    receipt = tr_noop("You got {} marks! I got six in spelling, so we're both doing all right."),
    rank = tr_noop("You're a {}! I've got the card of that! I had to swap two Commodores, but they were bent."),
    story = tr_noop("We did \"{}\" in the playground and I was you! Priya had to be the load."),
    best = tr_noop("{} tonnes! That's more than our school! I asked!"),
    yard = tr_noop("You've got a whole yard! {}! Has it got a bedtime?"),
    skipper = tr_noop("I've got {}'s autograph! It's on a beer mat so I'm not allowed to take it to school."),
    home = tr_noop("There's a new boy in our class and he's seventy-one! He's rubbish at all the games but he knows \z
      some really old swearing."),
    light = tr_noop("Gran's taken the lamp out of the window. She says it was only wasting oil. I'm not to ask about \z
      it."),
  },
  work = tr_noop("I wasn't listening, but a man said there's a job in the bar at {}! It's called \"{}\"! Can I come?"),
  site = tr_noop("I know where there's wrecks! {}! There's {}, I've got them all written down!"),
  thanks = tr_noop("Lemonade! With the straw! All right, this is my best one."),
  questions = {
    {
      ask = tr_noop("What's better, going fast or pulling something really big?"),
      answers = {
        {
          tr_noop("Going fast."),
          tr_noop("I knew it! I'm going to run everywhere!"),
          tr_noop("I went fast like you said and broke nine glasses!"),
        },
        {
          tr_noop("Something really big."),
          tr_noop("Me too! I pulled the piano once!"),
          tr_noop("I towed the piano again! It's in the corridor now!"),
        },
      },
    },
    {
      ask = tr_noop("Could I be a tug pilot? Honestly?"),
      answers = {
        {
          tr_noop("Yes. Learn your knots."),
          tr_noop("I'm going to learn all of them!"),
          tr_noop("I can do a bowline! My aunt's still in it!"),
        },
        {
          tr_noop("Finish school first."),
          tr_noop("That's what everybody says. Is it a rule?"),
          tr_noop("I've been to school every day. It isn't finished yet."),
        },
      },
    },
  },
})
