-- What pirates say. They think of themselves as a trade, with overheads.
local text = require("towline.text")
local tr, tr_noop = text.tr, text.tr_noop

local lines = {}

local LINES = {
  demand_load = {
    tr_noop("Drop the load, tug. We saw it first, in the sense that we've seen it now."),
    tr_noop("Let go of that line. You've done the hard part, and we're grateful."),
    tr_noop("Drop the load and fly on. It looks heavy, and you look tired."),
  },
  demand_cargo = {
    tr_noop("Hand over {} t of {}. We'd take the lot, but we want you back next week."),
    tr_noop("We'll have {} t of {}, please. Tell the owner that it evaporated."),
    tr_noop("Put {} t of {} out of the hatch. You'll be amazed how she handles."),
  },
  demand_money = {
    tr_noop("Pay {} cr, and nothing happens. Nothing is our best-selling line."),
    tr_noop("That's {} cr to pass. It goes toward ammunition, one way or the other."),
    tr_noop("Pay us {} cr. It's a collection for distressed pilots, and you needn't be one."),
  },
  sell_passage = {
    tr_noop("Pay {} cr, and we'll leave you be. We don't get many volunteers."),
    tr_noop("It's {} cr to be left alone. We were coming to you, but it's nice to be asked."),
  },
  sell_peace = {
    tr_noop("Pay {} cr, and we stop. It was less before we got the guns warm."),
    tr_noop("It's {} cr to call it off. That's parts and labour."),
    tr_noop("We'll stop for {} cr. Speak up, somebody's shooting."),
  },
  haggle = {
    tr_noop("Make it {} cr. I have a crew to feed, and one of them's enormous."),
    tr_noop("Say {} cr, and I'm robbing myself. I don't care for it."),
    tr_noop("{} cr, and that's final. Any less and it's begging."),
  },
  deal = {
    tr_noop("On your way. None of ours will touch you until you leave the system."),
    tr_noop("Done. You're safe from us for this visit. Do call again."),
    tr_noop("That covers you until you jump. We're thieves, but we keep books."),
  },
  insulted = {
    tr_noop("No deal. I've been offered more by a vending machine."),
    tr_noop("No. We'll take it the long way, and I shall be hurt throughout."),
  },
  bluffed = {
    tr_noop("Go on, then. I don't believe you, but I've not believed people before, and it stung."),
    tr_noop("You can go. We were only asking the time."),
    tr_noop("Off you go. We mistook you for a smaller tug."),
  },
  bluff_called = {
    tr_noop("Nice try. Guns, everybody."),
    tr_noop("I don't think so. I used that one myself, when I was honest."),
    tr_noop("No, but it was well delivered. Open fire."),
  },
  refused = {
    tr_noop("Then we'll help ourselves. Mind the paint."),
    tr_noop("Guns it is. Nobody ever picks the easy one."),
    tr_noop("Have it your way. Briefly."),
  },
  ignored = {
    tr_noop("Time's up. I'm putting you down as a no."),
    tr_noop("No answer? We'll knock louder."),
  },
  ran = {
    tr_noop("It's running. After it, and me just sat down."),
    tr_noop("Running counts as a no. Get after it."),
  },
  deal_broken = {
    tr_noop("The deal's off. And they call us dishonest."),
    tr_noop("That's the end of the deal. There are no refunds."),
  },
  surrender = {
    tr_noop("I surrender! Hail me. It's not even my ship."),
    tr_noop("Stop, I give up! Hail me, while I've still got an aerial."),
    tr_noop("I surrender. Hail me. I was thinking of leaving the trade anyway."),
  },
  terms = {
    tr_noop("Name your terms. I should say that I'm new to this end of it."),
    tr_noop("What do you want? Bear in mind that I have a mother, and she'll ask who did it."),
    tr_noop("You've won, so choose. My hands are up, which is why we're drifting."),
  },
  ransomed = {
    tr_noop("There's your money. It took me all week to steal that."),
    tr_noop("Paid. Have you thought of doing this for a living?"),
  },
  stripped = {
    tr_noop("The cargo's out. Some of it's still got the labels on."),
    tr_noop("It's all in the pod. Easy come, as the last owner said."),
  },
  released = {
    tr_noop("Decent of you. I'll put in a word, once I've thought how to tell it."),
    tr_noop("Thanks. I'll tell the others you were eight feet tall, and fair."),
  },
  slipped_away = {
    tr_noop("I'll be off, then. I've been ignored by better tugs than you."),
    tr_noop("If nobody wants this surrender, I'm taking it home."),
  },
  paroled = {
    tr_noop("We're finished, you and I. I only surrender once a day."),
    tr_noop("I'm leaving you alone. This is what it looks like."),
  },
  betrayed = {
    tr_noop("I'd surrendered! Everybody's going to hear about this."),
    tr_noop("Firing on a white flag! Nobody will strike to you again."),
  },
  no_quarter = {
    tr_noop("We know what you do to prisoners. This one's to the end."),
    tr_noop("Nobody surrenders to this tug. We've all heard."),
  },
  lost_tug_of_war = {
    tr_noop("Leave the load and get the tug. It's the bit that pulls."),
    tr_noop("Keep it, then. I'll have you instead."),
    tr_noop("New plan: shoot the tug. I never liked the old plan."),
  },
  patrol = {
    tr_noop("Patrol! Break off, and look as if you're fishing."),
    tr_noop("Break off, it's the law. We were giving directions."),
    tr_noop("That's a patrol. Scatter, in an innocent manner."),
  },
  mate_lost = {
    tr_noop("Break off! That was the one who knew the way home."),
    tr_noop("We're one down. Pull out, it's stopped being a living."),
    tr_noop("Break off. I've just remembered an appointment."),
  },
  hooked = {
    tr_noop("I'm hooked! Get it off! We do that to other people!"),
    tr_noop("There's a line on me! I'm not a wreck yet!"),
  },
  charge = {
    tr_noop("Lining up. I'm going straight in."),
    tr_noop("Straight at it, flat out. What's it going to do, with a rock?"),
    tr_noop("Here I come. Hold still."),
  },
  struck = {
    tr_noop("Mind the load! It's hitting people with it!"),
    tr_noop("Watch that load! Who put that there?"),
  },
  wary = {
    tr_noop("Keep back while it's swinging that. It has to get dizzy some time."),
    tr_noop("Stay wide of the load. I've seen what it does to a colleague."),
  },
}

---One of the ways of saying something, with its gaps filled.
---@param occasion string
---@param ... Text|number
---@return Text
function lines.pick(occasion, ...)
  local variants = LINES[occasion]
  return tr(variants[math.random(#variants)], ...)
end

return lines
