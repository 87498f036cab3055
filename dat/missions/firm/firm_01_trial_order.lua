local firm = require("firm")

local START = vec(0, 4200)
local RINGS = { vec(-170, 3650), vec(170, 3100), vec(-170, 2550), vec(170, 2000), vec(-170, 1450) }
local LEG = 550 -- m of the course from one ring to the next
local RANGE = 110 -- m
local NEXT_LANE = vec(620, 0)
local CLOCK = 160 -- s
local LIGHTER = { based_on = "dumb_barge", name = tr_noop("Jam lighter"), mass = 300, radius = 42, price = 0 }

---@param m table
local function lay_out(m)
  m.load, m.theirs = firm.thing(LIGHTER, START, -90), firm.thing(LIGHTER, START + NEXT_LANE, -90)
  m.kit = firm.tug("capstan", tr("Vane 9"), "salvors", START + NEXT_LANE + { 0, -200 }, -90)
  m.kit:tow(m.theirs, m.theirs.pos)
  m.mark, m.posts = RINGS[1], {}
  for place, ring in ipairs(RINGS) do
    m.posts[place] = firm.thing("site_dolphin", vec(ring.x * -0.5, ring.y))
  end
end

---Kit keeps to the clock, and hurries to stay on the quarter of a player who is ahead of it.
---@param m table
local function race(m)
  local by_clock = (world.time - m.began) / CLOCK * #RINGS
  local legs = math.max(by_clock, math.min((START.y - m.load.pos.y) / LEG + 0.3, #RINGS - 0.6))
  local done = math.min(math.floor(legs), #RINGS - 1)
  local from = RINGS[done] or START
  m.kit:tow(m.theirs, from + (RINGS[done + 1] - from) * (legs - done) + NEXT_LANE)
  firm.drag(m.load, 0.1)
  if firm.run_course(m, RINGS, RANGE) then
    mission.next()
  else
    mission.objective(tr("Race Vane 9: swing the lighter through ring {} of {}", m.ring, #RINGS))
  end
end

return firm.mission({
  bar = "own_yard", system = "lee_shore", pos = START, objective = tr_noop("Fly to the start, north of your yard"),
}, {
  title = "Trial order",
  text = "Race a Vane tug through five rings, each with a lighter of jam, and then berth yours at your yard. It takes \z
    a Capstan's pull.",
  reward = 11000, bonus = 0.5, par = 60, load = 300, pull = 30000,
  objects = { "dumb_barge", "site_dolphin" },
  offer = {
    rank = "journeyman",
    when = function() return player.modules.yard_deed == true end,
    talk = {
      "There is a door behind the kettle that you had taken for a cupboard. A woman comes out of it with a ledger.",
      { firm_prewitt = "Prewitt. Books. I am on the deed, under fixtures. Credit: one yard, one tug. Debit: no \z
        customers since a year last March." },
      { firm_prewitt = "The Pippin jam works will give its carrying to you or to Vane Salvage, whichever is first \z
        through five rings with a lighter. It is the lighter that must go through. Turn early, and let it swing." },
    },
  },
  stages = {
    {
      id = "meet", objective = "Harpoon your lighter to start the race", hook = "m.load", start = lay_out,
      radio = {
        { firm_kit = "Good morning, and thank you for competing with Vane Salvage. Your defeat is important to us. \z
          Sorry. There's a card, we have to read it out." },
      },
    },
    {
      id = "race", pos = firm.MARK, range = RANGE, mark = { "m.load" }, deadline = CLOCK, tick = race,
      objective = "Race Vane 9: swing the lighter through each ring",
      start = function(m)
        m.began = world.time
        mission.camera(player.ship, 2000)
      end,
    },
    {
      id = "berth", objective = "Berth the jam at your yard", tow = "m.load", to = "own_yard", start = firm.stand_down,
      radio = { { firm_kit = "Vane Salvage regrets that on this occasion... oh, that was lovely, that last one." } },
    },
    {
      id = "books",
      talk = {
        "Miss Prewitt rules a line, and blows on it. A hamper has already come, with a violet ribbon.",
        { vane = "My dear pilot, a yard of your own, how brave. I do so like a small firm, and have eleven of them. \z
          Whenever you begin to feel tired, you have only to name a figure." },
        { firm_prewitt = "Credit: jam. Debit: he has noticed us. And there is a call waiting in the bar, from a man \z
          who says that it isn't urgent." },
      },
    },
  },
})
