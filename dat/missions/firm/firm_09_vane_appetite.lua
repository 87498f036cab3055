local chapters = require("chapters")
local firm = require("firm")

local START = vec(3300, -900)
local COURSE = vec(-18, 0) -- m/s
local MOUTH = vec(0, 520) -- from the breaker to the ring
local RANGE, MATCHED, GRAB = 160, 15, 6 -- m, m/s, and s for the cranes to take hold
local GONE = -4200 -- m east, which gives over five minutes
local BREAKER = { based_on = "heavy_furnace", name = tr_noop("Appetite") }

---@param m table
local function lay_out(m)
  m.load, m.held, m.pull = firm.wreck("wreck_freighter", START, 180), 0, 80000
  m.breaker, m.tugs = firm.thing(BREAKER, vec(2100, -2300), 180), {}
  m.mark = m.breaker.pos + MOUTH
  for place = 1, 2 do
    m.tugs[place] = firm.tug("windlass", tr("Vane {}", place + 2), "salvors",
      m.breaker.pos + { -420, 300 * place - 450 }, 180)
    m.tugs[place]:pull(m.breaker)
  end
end

---The breaker's own jets trim what her tugs do, so that the ring moves evenly.
---@param m table
local function steam(m)
  m.breaker:push((COURSE - m.breaker.vel) * (m.breaker.mass * 0.5), nil, chapters.TICK)
  for _, tug in ipairs(m.tugs) do
    tug:pull(m.breaker, { -0.12, 0 })
  end
  m.mark = m.breaker.pos + MOUTH
end

---@param m table
local function feed(m)
  steam(m)
  local slip = (m.load.vel - m.breaker.vel):length()
  local is_there = m.load:distance(m.mark) < RANGE and slip < MATCHED
  m.held = is_there and m.held + chapters.TICK or 0
  if is_there then
    world.effect("beam", m.breaker, { to = m.load, size = 60, colour = "#c08cff" })
  end
  mission.objective(tr("Keep her in the moving ring for {} s, within {} m/s of its speed: {}", math.ceil(GRAB - m.held),
    MATCHED, chapters.round(slip)))
  if m.held >= GRAB then
    m.held = 0
    firm.hand_over(m.load)
    mission.next()
  elseif m.breaker.pos.x < GONE then
    mission.fail(tr("The Appetite has gone by. She does not stop."))
  end
end

return firm.mission({
  bar = "lost_property", system = "lych", pos = START, objective = tr_noop("Fly to the first lot"),
}, {
  title = "The Appetite",
  text = "Vane's breaking ship never stops. Bring two lots alongside her, and hold each in the moving ring at her own \z
    speed. The first is heavy, so bring a skipper.",
  reward = 70000, load = 2400, pull = 80000, crew = 1, standing = { salvors = 6 },
  objects = { "wreck_freighter", "heavy_furnace" },
  offer = {
    after = { "firm_08_vane_fittings" },
    talk = {
      { vane = "You haven't met the Appetite. It costs four thousand to stop her, so we don't. One brings a thing up \z
        alongside, matches her speed for six seconds, and is relieved of it." },
      { vane = "There is a freighter, and then some small item from the Stile foreclosure. I didn't look." },
    },
  },
  stages = {
    { id = "meet", objective = "Harpoon the freighter", hook = "m.load", start = lay_out },
    {
      id = "freighter", objective = "Keep her in the moving ring", pos = firm.MARK, range = RANGE,
      mark = { "m.load" }, tick = feed, start = function() mission.camera(player.ship, 2400) end,
    },
    {
      id = "second", objective = "Harpoon the second lot", hook = "m.load", tick = steam,
      start = function(m)
        m.load, m.pull = firm.tug("dray", tr("Perseverance"), "traders", m.mark + { 900, 500 }, 40), nil
        m.load:disable()
      end,
    },
    {
      id = "choose",
      talk = {
        "It is a very old Dray. There is a cushion on the seat, worn to the shape of Wilf Pim.",
        { firm_kit = "Vane Salvage thanks you for disposing of... I learned to walk in that. If she turned up at Lost \z
          Property they'd have to write to the owner. It'd come out of your fee. Fifteen thousand. Forget I spoke." },
      },
      choices = {
        { text = "Lose her at Lost Property, for 15,000 cr.", next = "lose" },
        { text = "Feed her to the Appetite.", next = "scrap" },
      },
    },
    {
      id = "lose", objective = "Berth the Perseverance at Lost Property", tow = "m.load", to = "lost_property",
      next = "books", tick = steam,
      start = function(m)
        campaign.firm_spared_wilf = true
        mission.adjust(tr("One Dray, mislaid"), -15000)
        firm.stand_down(m)
      end,
      radio = { { firm_kit = "Your call has not been recorded. Thanks." } },
    },
    {
      id = "scrap", objective = "Keep her in the moving ring", pos = firm.MARK, range = RANGE, mark = { "m.load" },
      tick = feed, start = function() campaign.firm_spared_wilf = false end,
    },
    {
      id = "land", objective = "Land at Lost Property", land = "lost_property", start = firm.stand_down,
      radio = { { firm_kit = "Vane Salvage thanks you for your custom." } },
    },
    {
      id = "books",
      talk = function()
        return {
          campaign.firm_spared_wilf and tr("A clerk ties a label to the Perseverance, and starts on the letter.")
            or tr("The cushion has been handed in. A clerk ties a label to it."),
          { firm_prewitt = tr("The Spare is delivered here on Friday. You will need two skippers in tugs, so build \z
            the bunkhouse if you haven't. Debit: Miss Hobb has bought a post. Ask in this bar.") },
        }
      end,
    },
  },
})
