return require("regulars").mission({
  id = "sunil", who = "regular_sunil", region_of = "cinder", without = "mine",
  title = tr_noop("Just talk: the minutes secretary"),
  text = tr_noop("No work, only gossip. He is writing down that you came in."),
  hello = {
    tr_noop("Present: Mr Rao, and a pilot. Apologies: none. It was agreed that the pilot might as well sit down."),
    tr_noop("The minutes of the last drink were taken as read."),
    tr_noop("Meeting {} was declared open. The chair was observed to wobble."),
  },
  remarks = {
    receipt = tr_noop("A receipt for {} marks was tabled. There was some murmuring."),
    rank = tr_noop("The pilot's standing as {} was noted. Mr Rao was said to have seen it coming."),
    story = tr_noop("The matter of \"{}\" was raised. Mr Rao asked that his gasp be struck out."),
    best = tr_noop("A figure of {} tonnes was reported. It was queried, and found to be showing off."),
    yard = tr_noop("The purchase of {} was noted. The pilot was reminded that this made the pilot management."),
    skipper = tr_noop("Fraternal greetings were sent to {}, with a leaflet."),
    home = tr_noop("The furnace was reported cold. A vote of censure was moved, and nobody could be found to second \z
      it, all being at the dock."),
    light = tr_noop("A minute's silence was held for the lost ships. Mr Rao did not know how to take it down."),
  },
  work = tr_noop("Attention was drawn to the bar at {}, and to the item \"{}\". Action: the pilot."),
  site = tr_noop("It was reported that {} still has {}. Action: anybody."),
  thanks = tr_noop("A half of mild was proposed, and carried. The meeting moved to any other business."),
  questions = {
    {
      ask = tr_noop("It was moved that the pilot is overworked. The pilot was asked to vote."),
      answers = {
        {
          tr_noop("For."),
          tr_noop("Carried. Nothing will be done."),
          tr_noop("Matters arising: the pilot was found to be still overworked."),
        },
        {
          tr_noop("Against."),
          tr_noop("The vote was tied. Mr Rao was disappointed in the pilot."),
          tr_noop("Matters arising: the pilot's claim to be fine was not accepted."),
        },
      },
    },
    {
      ask = tr_noop("Mr Rao was understood to have written a poem. Views were sought."),
      answers = {
        {
          tr_noop("Let's hear it."),
          tr_noop("It was deferred, Mr Rao having gone red."),
          tr_noop("The poem was reported to be nearly ready."),
        },
        {
          tr_noop("Perhaps not."),
          tr_noop("Relief was expressed on all sides."),
          tr_noop("The poem was confirmed to be in a drawer."),
        },
      },
    },
  },
})
