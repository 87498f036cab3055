return require("regulars").mission({
  id = "abara", who = "regular_abara", region_of = "alder", with = "farm",
  title = tr_noop("Just talk: the beekeeper"),
  text = tr_noop("No work, only gossip. Something in her sleeve is humming."),
  hello = {
    tr_noop("Sit slowly, dear, there's one on the chair. I take the hives round the farms. I tell the bees \z
      everything, and they tell me."),
    tr_noop("There you are, dear. The bees said you'd be in."),
    tr_noop("That's {} times you've sat with us. They've stopped counting you as weather."),
  },
  remarks = {
    receipt = tr_noop("{} marks for your last one. I told the bees. They were very quiet."),
    rank = tr_noop("The bees hear your licence says {}. They don't hold with rank, having a queen."),
    story = tr_noop("I told the hives about \"{}\". They made me do the ending twice."),
    best = tr_noop("{} tonnes, dear! A bee carries half her weight and doesn't get a receipt."),
    yard = tr_noop("So you've taken {}. Plant borage. A yard with no borage is only a floor."),
    skipper = tr_noop("Be good to {}. A worker who's not thanked will swarm."),
    home = tr_noop("I had to tell the bees about the thirty-one, by name. Then I told them about the four thousand, \z
      and that took until spring."),
    light = tr_noop("I told the bees that the lost ships aren't coming. You have to tell them, or they go on waiting."),
  },
  work = tr_noop("The bees say there's work in the bar at {}. Ask about \"{}\". They danced it twice."),
  site = tr_noop("There's good foraging at {}. The bees make it {}."),
  thanks = tr_noop("Mead, dear. It's only fair to take an interest. Now, the other hive says this."),
  questions = {
    {
      ask = tr_noop("Do you talk to your tug, dear?"),
      answers = {
        {
          tr_noop("All the time."),
          tr_noop("Good. They pine."),
          tr_noop("Give my love to the tug."),
        },
        {
          tr_noop("It's a machine."),
          tr_noop("So is a hive. You try not talking to one."),
          tr_noop("Still not speaking to that tug? It shows in the paint."),
        },
      },
    },
    {
      ask = tr_noop("Clear honey, or set?"),
      answers = {
        {
          tr_noop("Clear."),
          tr_noop("Impatient. I thought so."),
          tr_noop("I've put by a jar of the clear."),
        },
        {
          tr_noop("Set."),
          tr_noop("It's the same honey, dear, only it's had time to think."),
          tr_noop("Your jar of set is still thinking."),
        },
      },
    },
  },
})
