return require("regulars").mission({
  id = "anatole", who = "regular_anatole", region_of = "meridian", without = "city",
  title = tr_noop("Just talk: the cook"),
  text = tr_noop("No work, only gossip. He is looking at the bar's pie as at an enemy."),
  hello = {
    tr_noop("Anatole. Nineteen years I cooked on the liners. Do not eat that. Sit, and be hungry with dignity."),
    tr_noop("Again you are thinner. It is an insult."),
    tr_noop("{} times at my table, and never once a napkin."),
  },
  remarks = {
    receipt = tr_noop("{} marks. It is an omelette, this score. One sees at once what was done to it."),
    rank = tr_noop("So, a {}. It wants another ten minutes, but it is rising."),
    story = tr_noop("\"{}\". Too much salt, a long wait in the middle, and then, ah! I wept."),
    best = tr_noop("{} tonnes, and served whole! Not even a garnish."),
    yard = tr_noop("You have {}. And the kitchen? You have not looked. Barbarian."),
    skipper = tr_noop("I have seen what {} eats. From the tin. With a screwdriver."),
    home = tr_noop("Four thousand to dinner, sixty years late, and no ships to bring the butter. I did it with \z
      turnips. It was my masterpiece."),
    light = tr_noop("Every year I laid one cover for the lost ships. This year I ate it myself. It was cold."),
  },
  work = tr_noop("Something is simmering in the bar at {}. On the menu it is \"{}\". Go while it is hot."),
  site = tr_noop("There are leftovers at {}. {}, and perfectly good."),
  thanks = tr_noop("This is wine? No matter, it was kindly meant. So, a second course."),
  questions = {
    {
      ask = tr_noop("What did you have for breakfast? The truth."),
      answers = {
        {
          tr_noop("Tea."),
          tr_noop("Tea is not a breakfast. It is a pause."),
          tr_noop("I have not forgotten the tea."),
        },
        {
          tr_noop("Something from a tube."),
          tr_noop("Do not tell me the colour."),
          tr_noop("I dreamed of your tube. I woke screaming."),
        },
      },
    },
    {
      ask = tr_noop("A sauce splits. You begin again, or you beat harder?"),
      answers = {
        {
          tr_noop("Begin again."),
          tr_noop("Yes. You could be taught."),
          tr_noop("I told my sister of you: the one who begins again."),
        },
        {
          tr_noop("Beat harder."),
          tr_noop("And this person is allowed a rope."),
          tr_noop("You are still beating harder? It shows in the wrists."),
        },
      },
    },
  },
})
