local chapters = require("chapters")
local firm = require("firm")

local MIDDLE = vec(-2300, 3500)
local LINE = 280 -- m
local WHIRL, STEADY = 110, 14 -- m/s of one end about the other
local CLOCK = 150 -- s
local SAFE = { based_on = "firm_weight", name = tr_noop("The wages safe"), mass = 900 }

---The two ends share the speed by mass, so that the pair stays where it is.
---@param m table
local function lay_out(m)
  m.load = firm.tug("bollard", tr("Corwin Vane"), "salvors", MIDDLE + { 0.7 * LINE, 0 })
  m.safe = firm.thing(SAFE, MIDDLE + { -0.3 * LINE, 0 })
  m.load:disable()
  local share = m.safe.mass / (m.safe.mass + m.load.mass)
  m.load:place({ vel = { 0, WHIRL * share } })
  m.safe:place({ vel = { 0, WHIRL * (share - 1) } })
  m.line, m.steady = world.tether(m.load, m.safe), 0
end

---@param m table
local function call_the_whirl(m)
  local whirl = (m.load.vel - m.safe.vel):length()
  m.steady = whirl < STEADY and m.steady + chapters.TICK or 0
  mission.objective(tr("Harpoon Vane's tug, and pull against its swing until it is under {} m/s: {}", STEADY,
    chapters.round(whirl)))
  if m.steady >= 1.5 then
    mission.next()
  end
end

return firm.mission({
  bar = "vane_yard", system = "ossuary", pos = MIDDLE, objective = tr_noop("Find Corwin Vane"),
}, {
  title = "Any fool",
  text = "Corwin Vane is whirling round his own safe on the end of a line. Harpoon his tug, pull against the \z
    swing until it stops, and bring him in. Then there will be a decision to make.",
  reward = 17000, bonus = 0.5, par = 60, load = 400, pull = 50000, standing = { salvors = 5 },
  objects = { "firm_weight" },
  offer = {
    after = { "firm_06_picket_line" },
    talk = {
      { control = "Any tug. One Bollard, engines out, one aboard. Attached to one safe, nine hundred tonnes. Both \z
        rotating. Pilot states he meant to." },
      { control = "Stand off outside the circle. Harpoon the tug as it passes. Pull against its swing. Pilot \z
        conscious for two more minutes, estimated. Control out." },
    },
  },
  stages = {
    {
      id = "whirl", objective = "Harpoon Vane's tug, and pull against its swing", mark = { "m.load" },
      deadline = CLOCK, start = lay_out, tick = call_the_whirl,
      radio = {
        { vane = "My dear pilot, how nice to see you, and again, and there you are again. I was moving the wages \z
          somewhere quieter. I wonder what you would want for making it stop." },
      },
    },
    {
      id = "berth", objective = "Berth Vane at Vane Yard", tow = "m.load", to = "vane_yard",
      start = function(m)
        firm.hand_over(m.safe)
        firm.stand_down(m)
      end,
      radio = {
        { firm_kit = "The committee has taken the safe into its care. Your wages are important to us." },
        { vane = "I had one tug once, you know, and I was never any good with it. Everybody was so kind. I have \z
          been buying them up ever since, one kind person at a time." },
        { vane = "They may have their rope. Do tell them that it was my own idea, and I shall owe you for it." },
      },
    },
    {
      id = "offers",
      talk = {
        "The strike is over by the time that he can stand. Wilf and Tamsin have come about their mortgages, and are \z
          being kept waiting on the carpet.",
        { vane = "You have a harbour that you can't hold, and I have the tugs. Come in as my partner, with sixty \z
          thousand down, a lane from your door to Lych, and my best prices. I should have to tidy away these two, \z
          naturally, but they would be tidied in any case." },
        { firm_tamsin = "Or three firms, one line. Your contract clears our paper. We light the old lane to Stile, \z
          and moor the Spare at your yard. No money in it for a year. Rings true, though." },
        { firm_wilf = "Don't go by me. I've always wondered what it's like, retiring." },
      },
    },
    {
      id = "choose",
      talk = {
        { firm_prewitt = "Vane: credit 60,000 and a better price at his yard, debit Hobb's and Pim's. The Common \z
          Line: credit better prices at theirs, debit Vane for an enemy. It is in ink either way." },
      },
      choices = {
        { text = "Found the Common Line with Hobb and Pim.", next = "common" },
        { text = "Become Vane's partner.", next = "partner" },
        { text = "Hear the offers again.", next = "offers" },
      },
    },
    {
      id = "common", last = true, start = firm.found_the_common,
      talk = {
        { vane = "What a charming idea, and I shall follow it with the closest interest. Do read the clause again." },
        { firm_tamsin = "We'll need a post. A big one. Hire a skipper, give them a tug, and see me in your own bar at \z
          Lee Shore." },
      },
    },
    {
      id = "partner", last = true,
      start = function()
        player.pay(60000, "jobs")
        firm.sign_with_vane()
      end,
      talk = {
        "Tamsin reaches over and taps you once on the breastbone with her hammer. She listens, and puts it away.",
        { vane = "You will find that it wears off. There are a few fittings to collect at Hobb's, or Vane Barrow as I \z
          think we might call it. The list will be in the bar there." },
      },
    },
  },
})
