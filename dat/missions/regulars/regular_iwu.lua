return require("regulars").mission({
  id = "iwu", who = "regular_iwu", region_of = "candle", with = "research",
  title = tr_noop("Just talk: the statistician"),
  text = tr_noop("No work, only gossip, and that within wide limits."),
  hello = {
    tr_noop("Iwu. Or so the evidence suggests. That seat appears to be free, though I have only observed it for an \z
      hour."),
    tr_noop("You resemble somebody I have met. I would put it no higher."),
    tr_noop("That makes {} sightings. One begins, cautiously, to suspect that you exist."),
  },
  remarks = {
    receipt = tr_noop("{} marks, I gather. It is one data point. I should try not to have feelings about it."),
    rank = tr_noop("You are described as a {}. It may correlate with something."),
    story = tr_noop("I have read an account of \"{}\". It would be more convincing if you did it again, with a \z
      control."),
    best = tr_noop("{} tonnes is very probably an outlier. I mean that warmly."),
    yard = tr_noop("You are associated with {}. I don't say that you caused it."),
    skipper = tr_noop("{} seems to follow you about. It could be chance."),
    home = tr_noop("I gave the lost ships one chance in nine thousand. I have never been so wrong. I have had it \z
      framed."),
    light = tr_noop("It was the right decision, on the figures. I have checked them every night since."),
  },
  work = tr_noop("There is some evidence of work in the bar at {}. The working title is \"{}\". More research is \z
    needed."),
  site = tr_noop("A survey of {} found {}, plus or minus none, which worries me."),
  thanks = tr_noop("What seems to be a sherry. Thank you. This next finding is unpublished."),
  questions = {
    {
      ask = tr_noop("Would you say that you were lucky?"),
      answers = {
        {
          tr_noop("Yes."),
          tr_noop("So does everyone I ask. The others are not available."),
          tr_noop("You reported being lucky. So far it replicates."),
        },
        {
          tr_noop("No, skilful."),
          tr_noop("That is what luck feels like from inside."),
          tr_noop("You reported being skilful. I have not been able to rule it out."),
        },
      },
    },
    {
      ask = tr_noop("Think of a number. One, or two?"),
      answers = {
        {
          tr_noop("One."),
          tr_noop("Fascinating. That is nearly half of people."),
          tr_noop("You said one, you know. I have built rather a lot on it."),
        },
        {
          tr_noop("Two."),
          tr_noop("Oh dear. There goes the paper."),
          tr_noop("I have withdrawn the paper. I don't blame you, significantly."),
        },
      },
    },
  },
})
