-- What rival salvagers say as they work, and as they find out that they have been had.
local lines = {}

local EARSHOT = 3000 -- m. Speech goes among the player's messages, so a tug that is far off keeps quiet.

local LINES = {
  chosen = {
    tr_noop("That one is worth most for its weight. By the look of it, anyway."),
    tr_noop("I shall have that one. No need to scan it, I have an eye."),
  },
  cutting = {
    tr_noop("Too heavy. I shall torch off the good end, and you may have the rest."),
    tr_noop("Torch out. One does not buy the whole cow."),
  },
  steadying = {
    tr_noop("Stopping the spin first, with the bridle. I have just had lunch."),
    tr_noop("Bridle on. We leave when it has finished turning round."),
  },
  thruster = {
    tr_noop("Thruster clamped on. It can do some of its own pushing."),
    tr_noop("Clamping the thruster on. Do try to keep up."),
  },
  delivered = { tr_noop("One for the yard. The berth is all yours."), tr_noop("Delivered. Sign here, and here.") },
  short_weight = { tr_noop("The good end is missing. Who cuts the good end off a wreck? Apart from me.") },
  decoy = { tr_noop("You have dropped that, and you would not tow rubbish. Mine, I think.") },
  wise_to_decoys = { tr_noop("No, thank you. I have had one of yours.") },
  find_reactor = { tr_noop("This reactor is live! Dropping it. Nobody told me, and I did not ask.") },
  find_ammunition = { tr_noop("Those are live shells! Dropping it. I thought they were flasks.") },
  hazard = { tr_noop("This one is ticking! Dropping it. It was not ticking in the brochure.") },
  wrong_half = { tr_noop("Cut it all you like. I am keeping the big half.") },
  anchored = { tr_noop("It is anchored to a rock. I give up. I am not paid by the rock.") },
  tip = { tr_noop("A liner? Unclaimed? Excuse me, I have left something on.") },
  no_liner = { tr_noop("There is no liner here. I shall be telling the whole firm about you.") },
}

---Says the next of the lines for an occasion. They go in turn, so that talk never uses up the game's random numbers.
---@param ship Ship
---@param memory RivalMemory
---@param occasion string
function lines.say(ship, memory, occasion)
  if world.player and ship:distance(world.player) < EARSHOT then
    local choices = LINES[occasion] or LINES.hazard -- A mod's explosive find has no line of its own.
    memory.said = memory.said or {}
    memory.said[occasion] = (memory.said[occasion] or 0) % #choices + 1
    ship:say(tr(choices[memory.said[occasion]]))
  end
end

return lines
