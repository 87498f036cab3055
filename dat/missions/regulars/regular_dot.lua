return require("regulars").mission({
  id = "dot", who = "regular_dot", region_of = "cinder", with = "mine",
  title = tr_noop("Just talk: the shot-firer"),
  text = tr_noop("No work, only gossip. You could hear it from the dock."),
  hello = {
    tr_noop("HAGGERTY. THIRTY YEARS IN BLASTING. NO, IT'S NEVER AFFECTED ME."),
    tr_noop("IT'S THE TUG! SIT DOWN! I'M KEEPING A LOW PROFILE!"),
    tr_noop("THAT'S {} TIMES NOW! PEOPLE WILL TALK! I WON'T HEAR THEM!"),
  },
  remarks = {
    receipt = tr_noop("{} MARKS, THEY GAVE YOU! I SHAN'T TELL A SOUL!"),
    rank = tr_noop("THEY SAY YOU'RE A {}! IS IT CATCHING?"),
    story = tr_noop("I HEARD ABOUT \"{}\"! WELL, I SAW IT WRITTEN DOWN!"),
    best = tr_noop("{} TONNES! I COULD HAVE MADE THAT SMALLER FOR YOU!"),
    yard = tr_noop("YOU'VE BOUGHT {}! IF YOU WANT ANY OF IT MOVED, SUDDENLY, I'M CHEAP!"),
    skipper = tr_noop("HOW'S {}? LOVELY QUIET SORT! NEVER SAID A WORD TO ME!"),
    home = tr_noop("The furnace stopped. I felt it go, in my feet. My dad was on one of those ships, so I'm not \z
      complaining."),
    light = tr_noop("We kept the furnace. My dad was on one of those ships. I do know how to say it quietly."),
  },
  work = tr_noop("THIS IS CONFIDENTIAL! THE BAR AT {}! ASK ABOUT \"{}\"!"),
  site = tr_noop("KEEP IT UNDER YOUR HAT! {}! {} JUST LYING THERE!"),
  thanks = tr_noop("A PINT! NO, A PINT! OH, YOU SAID PINT! COME CLOSER, THIS ONE'S SECRET!"),
  questions = {
    {
      ask = tr_noop("DO YOU LIKE IT, THE TOWING?"),
      answers = {
        {
          tr_noop("I love it."),
          tr_noop("GLOVES? YES, YOU'D NEED THEM!"),
          tr_noop("I'VE KNITTED YOU THOSE GLOVES!"),
        },
        {
          tr_noop("It's a living."),
          tr_noop("LEAVING? YOU'VE ONLY JUST SAT DOWN!"),
          tr_noop("I THOUGHT YOU WERE LEAVING!"),
        },
      },
    },
    {
      ask = tr_noop("LONG FUSE OR SHORT?"),
      answers = {
        {
          tr_noop("Long."),
          tr_noop("WRONG? I HAVEN'T SAID ANYTHING YET!"),
          tr_noop("AND I WASN'T WRONG!"),
        },
        {
          tr_noop("Short."),
          tr_noop("PORT? GO ON, THEN, A SMALL ONE!"),
          tr_noop("I'M STILL WAITING FOR THAT PORT!"),
        },
      },
    },
  },
})
