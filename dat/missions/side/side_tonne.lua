-- Weighing: the tug is a spring balance, and must hang a load dead still in a well.
local chapters = require("chapters")
local side = require("side_stories")

local GROUND = {
  system = "tally", port = "fair_measure", pos = vec(-1900, -2700), name = tr_noop("the assay well"), dust = 0.2,
  stand = { 350, 470 },
}
local CORE = { 0, -450 }
local TRUE_MARK, LOW_MARK = { 0, 150 }, { 0, -80 } -- The same thing weighs more at the second.
local RING, STAND = 75, 110 -- m
local READING = 8 -- s

---@param m table
---@param key string The ring's key in `m`.
---@return number seconds
local function hang(m, key)
  local is_steady = chapters.line_on(m.load) ~= nil and side.rests(m.load, m[key], RING)
  if is_steady then
    world.effect("ring", m[key], { size = RING, colour = side.GREEN })
  end
  return side.count(m, key .. "_time", is_steady)
end

---@param m table
---@return integer kN
local function reading(m)
  local line = chapters.line_on(m.load)
  return line and chapters.round(line.tension) or 0
end

return side.story({
  title = "Give or take",
  text = "Weigh the standard tonne, and then the Polisher's dusters. Lower each into the assay well on your line, \z
    and hover so that it hangs still in the ring.",
  reward = 9000,
  load = 90,
  objects = { "side_tonne", "side_dusters", "side_core" },
  ground = GROUND,
  offer = {
    talk = {
      { side_troy = "I need something weighed, more or less. You hang it in the well on your rope and hold still, and \z
        the auditors read the strain. It can't go on a scale. It's what the scales are checked with." },
      { side_troy = "They say the Tonne's a bit light and I've had the difference. I'm roughly the first honest \z
        Polisher there's been. I kept all the dusters. If it's in those, I'm in the clear, give or take." },
    },
  },
  stages = {
    {
      id = "tonne", mark = { "m.load", "m.upper" },
      start = function(m)
        m.load, m.core = side.spawn(GROUND, "side_tonne", { -650, 650 }), side.spawn(GROUND, "side_core", CORE)
        m.dusters = side.spawn(GROUND, "side_dusters", { 650, 650 })
        m.upper = side.ring(m, GROUND, TRUE_MARK, RING, tr_noop("the true mark"))
        m.stand = side.ring(m, GROUND, { 250, 850 }, STAND, tr_noop("the Tonne's stand"))
        world.well({ system = GROUND.system, pos = m.core.pos, radius = 400, gravity = 30, reach = 1100 })
      end,
      tick = function(m)
        local held = hang(m, "upper")
        mission.objective(tr("Hang the Tonne still in the ring above the core: {} of {} s. The line reads {} kN",
          math.floor(held), READING, reading(m)))
        if held >= READING then
          mission.next()
        end
      end,
    },
    {
      id = "stand", objective = "Lift the Tonne out, and stop it in the ring of its stand",
      mark = { "m.stand", "m.load" },
      radio = { { side_troy = "Nine hundred and six kilos. Oh dear. That's nearly a lot. Pop it on its stand." } },
      tick = function(m)
        if side.rests(m.load, m.stand, STAND) then
          mission.next()
        end
      end,
    },
    {
      id = "dusters", mark = { "m.load", "m.upper", "m.lower" },
      radio = {
        { side_troy = "Now the dusters, in the same ring. Only they won't come to ninety-four kilos. That's ten \z
          Polishers' worth, and nine of them have yachts." },
        { side_troy = "Things weigh more lower down, about where that other ring is. The auditors only watch the \z
          needle. I'm not asking. Not as such." },
      },
      start = function(m)
        player.ship:let_go()
        m.tonne, m.load, m.upper_time = m.load, m.dusters, 0
        m.lower = side.ring(m, GROUND, LOW_MARK, RING, tr_noop("the low mark"))
      end,
      tick = function(m)
        local fair, low = hang(m, "upper"), hang(m, "lower")
        mission.objective(tr("Hang the dusters still in the upper ring for a true weight, or the lower to clear Nan: \z
          {} of {} s. The line reads {} kN", math.floor(math.max(fair, low)), READING, reading(m)))
        if math.max(fair, low) >= READING then
          mission.go(fair > low and "fair" or "thumb")
        end
      end,
    },
  },
  endings = {
    {
      id = "fair",
      talk = {
        "The dusters hold forty grams. The auditors dismiss Nan Troy, and then one of them asks about the yachts.",
        { side_troy = "They're making it up to weight out of nine sets of bath taps. I've lost the job. I feel about \z
          a tonne lighter. Exactly a tonne, in fact." },
      },
      news = { tr_noop("Standard tonne restored"), tr_noop("Everybody in the Long Market has lost weight.") },
      description = tr_noop("The Reach's standard tonne is kept here, with a bright new piece let into one side. It \z
        is no longer polished. Sellers of ore must now bring all of it, and are paid accordingly."),
      market = { ore = 1 },
    },
    {
      id = "thumb",
      talk = {
        "The dusters come to ninety-four kilos of platinum. The auditors apologise, and ask for a fourth dome.",
        { side_troy = "So the laundry's legally part of the Tonne. I'm to look after it for life. Thank you. I shall \z
          never be able to wash it, or not very." },
      },
      news = { tr_noop("Tonne all present"), tr_noop("Some of it is yellow, and must be kept from moths.") },
      description = tr_noop("The Reach's standard tonne is kept here in two parts, of which one is a bale of dusters. \z
        Cloth has been treated with great respect ever since, and is bought as an investment."),
      market = { textiles = 0.8 },
      scenery = { name = tr_noop("The Rest of the Tonne"), sprite = "gfx/objects/side_dusters.svg", radius = 40 },
    },
  },
})
