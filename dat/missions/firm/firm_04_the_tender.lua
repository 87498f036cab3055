local chapters = require("chapters")
local firm = require("firm")

local START = vec(2700, 500)
local NEXT_LANE = vec(620, 0)
local BANDS = { { 20, 50 }, { 60, 95 }, { 20, 50 } } -- Percentages of the tug's pull.
local PROOF_TIME, GRACE = 7, 5 -- s in each band, and s allowed for finding it
local WICKETS = { vec(2550, 1400), vec(2750, 2100) }
local WICKET_RANGE, CRIB_OFFSET = 80, 205 -- m. The cribs leave a gap of 210 m.
local SPOT, HOUSE = vec(2700, 3600), 300 -- The weight must enter this ring, in metres, with no line on.
local SLIDE = 0.12 -- The share of its speed that the weight loses each second.
local METRES_A_MARK = 30
local TO_BEAT, DISTINCTION = 19, 27 -- marks

---@param m table
local function lay_out(m)
  m.load, m.theirs = firm.thing("firm_weight", START, 90), firm.thing("firm_weight", START + NEXT_LANE, 90)
  m.rival = firm.tug("bollard", tr("Vane 1"), "salvors", START + NEXT_LANE + { 0, 220 }, 90)
  m.works, m.chains, m.marks, m.mark = {}, {}, 0, WICKETS[1]
  for place, weight in ipairs({ m.load, m.theirs }) do
    m.works[place] = firm.thing("site_dolphin", weight.pos + { 0, -170 })
    m.chains[place] = world.tether(m.works[place], weight, { hulls = true, stiffness = 2000000 })
  end
  for _, wicket in ipairs(WICKETS) do
    for side = -1, 1, 2 do
      m.works[#m.works + 1] = firm.thing("site_crib", wicket + { side * CRIB_OFFSET, 0 })
    end
  end
end

---@param m table
---@param marks number
---@param theirs integer
local function award(m, marks, theirs)
  local whole = math.max(0, math.min(chapters.round(marks), 10))
  m.marks = m.marks + whole
  mission.radio({ { holt = tr("Marks: {}. Vane Salvage: {}. Your total is {}.", whole, theirs, m.marks) } })
  mission.next()
end

---The gauge is damped, so that tapping the throttle gives a steady reading.
---@param m table
local function prove(m)
  local line, band = chapters.line_on(m.load), BANDS[m.band]
  local share = line and 100 * line.tension / math.min(player.ship.thrust, 0.7 * line.strength) or 0
  m.gauge, m.low, m.high = m.gauge + (share - m.gauge) * 0.15, band[1], band[2]
  m.rival:pull(m.theirs, { 0, band[2] / 100 })
  firm.drag(m.load, 0.5)
  if m.gauge >= m.low and m.gauge <= m.high then
    m.held = m.held + chapters.TICK
  elseif m.held > 0 or m.band > 1 then
    m.strayed = m.strayed + chapters.TICK
  end
  mission.objective(tr("Pull north, tapping the throttle. Hold {} to {}% for {} s: now {}%", m.low, m.high,
    math.ceil(PROOF_TIME - m.held), chapters.round(m.gauge)))
  if m.held >= PROOF_TIME and m.band == #BANDS then
    award(m, 10 - (m.strayed - GRACE * (#BANDS - 1)) / 2, 7)
  elseif m.held >= PROOF_TIME then
    m.band, m.held = m.band + 1, 0
  end
end

---@param m table
local function keep_abreast(m)
  firm.drag(m.load, SLIDE)
  m.rival:tow(m.theirs, vec(START.x, math.min(m.load.pos.y + 250, SPOT.y - 120)) + NEXT_LANE)
end

---@param m table
local function thread(m)
  keep_abreast(m)
  mission.objective(tr("Take the weight through both wickets, touching nothing. Knocks: {}", m.knocks))
  if firm.run_course(m, WICKETS, WICKET_RANGE) then
    award(m, 10 - 3 * m.knocks, 6)
  end
end

---@param m table
---@param e Event
local function count_knock(m, e)
  if (e.ship == m.load or e.ship == player.ship) and e.target.fixed and world.time > (m.knocked_at or 0) + 3 then
    m.knocks, m.knocked_at = m.knocks + 1, world.time
  end
end

---@param m table
local function slide(m)
  keep_abreast(m)
  local rest = m.load.pos + m.load.vel / SLIDE
  local miss = (rest - SPOT):length()
  m.is_thrown = m.is_thrown or m.load:distance(SPOT) < HOUSE
  if m.is_thrown and #m.load.tethers > 0 then
    firm.cast_off(m.load)
    m.foul = 3
    player.tell(tr("A line inside the ring: three marks off."), true)
  end
  world.effect("ring", rest, { size = 30 })
  mission.objective(m.is_thrown and tr("Stand aside. It will stop {} m from the middle", chapters.round(miss))
    or tr("Let go before the ring, and slide it to the middle. It would miss by {} m", chapters.round(miss)))
  if m.is_thrown and m.load.vel:length() < 12 then
    award(m, 10.4 - miss / METRES_A_MARK - (m.foul or 0), 6)
  end
end

---@param m table
local function judge(m)
  if m.marks <= TO_BEAT then
    player.tell(tr("You scored {} to Vane's {}.", m.marks, TO_BEAT))
    mission.fail(tr("Vane has more marks. Miss Prewitt has found grounds for an appeal."))
    return
  elseif m.marks >= DISTINCTION then
    mission.adjust(tr("With distinction"), 10000)
  end
  firm.stand_down(m)
end

return firm.mission({
  bar = "plumb_yard", system = "tithe", pos = START, objective = tr_noop("Fly to the Guild's proving ground"),
}, {
  title = "The tender",
  text = "Beat Vane Salvage's 19 marks out of 30 in three exercises: a steady pull, two wickets, and sliding a weight \z
    on to a spot. The prize is the harbour contract.",
  reward = 40000, load = 600, pull = 50000, standing = { guild = 5 },
  objects = { "firm_weight", "site_dolphin", "site_crib" },
  offer = {
    after = { "firm_03_the_urn" }, rank = "master",
    talk = {
      { holt = "One. Reserve Harbour Number Two, known as the Spare, was built through a clerical error and has never \z
        been put anywhere. Two. The firm that wins this tender will moor it, and collect its dues." },
      { holt = "Three. There are three exercises, of ten marks each: a steady pull, two wickets, and a slide on to a \z
        spot. Four. Mr Pim has withdrawn, his entry fee having been a postal order and some leeks." },
    },
  },
  stages = {
    { id = "meet", objective = "Harpoon the proof weight from the north", hook = "m.load", start = lay_out },
    {
      id = "proof", objective = "Pull against the chain", mark = { "m.load" }, tick = prove,
      start = function(m) m.band, m.gauge, m.held, m.strayed = 1, 0, 0, 0 end,
      radio = { { holt = "Exercise one. The weight is chained. Keep your pull between the figures given." } },
    },
    {
      id = "wickets", objective = "Take the weight through both wickets", pos = firm.MARK, range = WICKET_RANGE,
      mark = { "m.load" }, tick = thread, on = { impact = count_knock },
      start = function(m)
        m.knocks = 0
        m.rival:let_go()
        for _, chain in ipairs(m.chains) do
          chain:cut()
        end
      end,
      radio = { { holt = "Exercise two. The chain is off. Each knock costs three marks, and the paint." } },
    },
    {
      id = "slide", objective = "Let go before the ring, and slide the weight to its middle", pos = SPOT,
      range = HOUSE, mark = { "m.load" }, tick = slide,
      radio = { { holt = "Exercise three. The small circle shows where it would stop. Let go, and stand aside." } },
    },
    { id = "land", objective = "Land at Plumb Yard for the result", land = "plumb_yard", start = judge },
    {
      id = "result",
      talk = {
        { holt = "One. The contract is yours. Two. The Spare weighs thirty thousand tonnes, and the contract lapses \z
          to whoever has a line on it, should you prove unable to hold it. Mr Vane suggested that clause." },
        "A woman in a leather apron has been waiting. She taps your tug once with a small hammer, and listens.",
        { firm_tamsin = "Sound. You'll want friends, with that clause. Tamsin Hobb. Come to our bar in Barrow, at \z
          Hobb and Daughters, and hit something for me." },
      },
    },
  },
})
