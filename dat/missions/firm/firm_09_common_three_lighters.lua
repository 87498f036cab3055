local chapters = require("chapters")
local firm = require("firm")

local LIGHTERS = { vec(-2300, 2500), vec(-2050, 3100), vec(-2650, 2000) }
local HOME, RANGE = vec(-1150, 2000), 230
local AWAY = vec(-3700, 3300)
local PACE = 15 -- m/s at which the poacher makes off, so that the nearest lighter takes him over 100 s
local STUBBORNNESS = 6 -- s for which he pulls against the player
local LIGHTER = { based_on = "dumb_barge", name = tr_noop("Scrap lighter"), mass = 450, radius = 44, price = 0 }

---@param m table
local function lay_out(m)
  m.lighters = {}
  for place, pos in ipairs(LIGHTERS) do
    m.lighters[place] = firm.thing(LIGHTER, pos, 50 * place)
  end
  m.poacher = firm.tug("bollard", tr("Vane 2"), "salvors", LIGHTERS[1] + { -300, 150 })
  m.wilf = firm.tug("dray", tr("Perseverance"), "traders", HOME + { 150, -420 }, 90)
end

---@param m table
local function pick_victim(m)
  m.victim, m.contested = nil, 0
  for _, lighter in ipairs(m.lighters) do
    local is_nearer = not m.victim or m.poacher:distance(lighter) < m.poacher:distance(m.victim)
    if is_nearer and #lighter.tethers == 0 then
      m.victim, m.lead = lighter, lighter.pos
    end
  end
end

---@param m table
local function poach(m)
  if not (m.victim and m.victim.alive) then
    m.poacher:let_go()
    m.poacher:hold()
    pick_victim(m)
    return
  end
  if #m.poacher.tethers > 0 then
    m.lead = m.lead + (AWAY - m.lead):unit() * (PACE * chapters.TICK)
  end
  m.poacher:tow(m.victim, m.lead)
  m.contested = chapters.line_on(m.victim) and m.contested + chapters.TICK or 0
  if m.contested > STUBBORNNESS then
    m.poacher:say(tr("Have it, then. There's others."))
    m.victim = nil
  elseif (m.lead - AWAY):length() < 20 then
    mission.fail(tr("Vane 2 got a lighter away. Always go for the one that he has."))
  end
end

---@param m table
local function herd(m)
  for place = #m.lighters, 1, -1 do
    local lighter = m.lighters[place]
    firm.drag(lighter, 0.1)
    if lighter:distance(HOME) < RANGE and lighter.vel:length() < world.rules.travel.landing_speed then
      firm.hand_over(table.remove(m.lighters, place))
    end
  end
  poach(m)
  if #m.lighters == 0 then
    mission.next()
  elseif m.victim then
    mission.objective(tr("Bring {} more to rest in the ring. Hook his, and hang on: he is away in {} s", #m.lighters,
      chapters.round((m.lead - AWAY):length() / PACE)))
  else
    mission.objective(nil)
  end
end

return firm.mission({
  bar = "own_yard", system = "lee_shore", pos = LIGHTERS[1], objective = tr_noop("Fly to the lighters"),
}, {
  title = "Fox, goose and beans",
  text = "Three lighters are adrift, and a Vane tug takes any that has no line on it. Bring all three to the ring. \z
    Hook the one that he has and hang on, and he must start again with another.",
  reward = 50000, load = 450, pull = 50000,
  objects = { "dumb_barge" },
  offer = {
    after = { "firm_08_common_king_post" },
    talk = {
      { firm_prewitt = "Debit: somebody has untied our three lighters, and Vane 2 has happened by. He may take any \z
        that has no line on. We need all three." },
      { firm_prewitt = "Credit: he is paid by the hour now, and gives up after six seconds. Always take the one that \z
        he has. Mr Pim will mind them once they are in the ring." },
    },
  },
  stages = {
    {
      id = "herd", objective = "Bring each lighter to rest in the ring", pos = HOME, range = RANGE,
      mark = { "m.lighters" }, start = lay_out, tick = herd,
      radio = { { rival = "You again. I've checked, and there's no posts.", name = "Vane 2" } },
    },
    {
      id = "land", objective = "Land at your yard", land = "own_yard", start = firm.stand_down,
      radio = { { firm_wilf = "Three. That's one more than I've ever had." } },
    },
    {
      id = "books",
      talk = {
        "A young man is standing in the office with a kitbag. He has unpicked the badge from his jacket.",
        { firm_kit = "I'm calling to let you know about some changes to... I've left. He's sending three Windlasses \z
          for the Spare, the minute it's delivered. Hello, Dad." },
        { firm_wilf = "You've had your hair cut. There's a mug somewhere." },
        { firm_prewitt = "Credit: one Son. Delivery is Friday. You will need two skippers in tugs, so build the \z
          bunkhouse if you haven't. Then the bar." },
      },
    },
  },
})
