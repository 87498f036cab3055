local loads = require("loads")

local AIR = 90 -- s from when they are found

local GREETINGS = {
  tr_noop("Hello? There are four of us, and air for about three."),
  tr_noop("Is somebody out there? We have stopped singing, to save air."),
  tr_noop("A tug! Nobody breathe. No, really."),
  tr_noop("We are quite all right for a minute and a half."),
}

return {
  name = "Survivors",
  kind = "find",
  description = "They are short of air. Bring them in before it runs out, or they must go into cold sleep.",
  tone = "prize",
  icon = "gfx/outfits/find_survivors.svg",
  price = 1100,
  on = {
    ---@param load Ship
    ---@param memory table
    pulse = function(load, _, memory)
      if memory.ashore or not (load.surveyed or loads.is_woken(load, memory)) then
        return
      end
      memory.full = memory.full or AIR / math.sqrt(world.fragility)
      memory.air = (memory.air or memory.full) - loads.PULSE
      memory.gauge, memory.note = memory.air / memory.full, tr("{} s of air", math.max(math.ceil(memory.air), 0))
      if memory.air <= 0 then
        loads.replace_find(load, "find_survivors", "find_sleepers")
        loads.announce(load, tr("That is the last of the air. We are going to bed. Do knock."))
      end
    end,
    survey = function(load) loads.announce(load, GREETINGS[math.random(#GREETINGS)]) end,
  },
  signals = { survivors_ashore = function(_, _, memory) memory.ashore, memory.gauge = true, nil end },
}
