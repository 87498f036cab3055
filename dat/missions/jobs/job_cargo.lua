-- Freight, from a port that has plenty to one that wants it.
local jobs = require("jobs")

-- The least and most tonnes. Half fit a Dray.
local SIZES = { { 3, 8 }, { 6, 12 }, { 10, 16 }, { 14, 20 }, { 8, 20 }, { 25, 50 }, { 60, 140 }, { 160, 400 } }
local RUSH_CHANCE = 0.25
local LONGEST_NAME = 100 -- In bytes. A commodity's id may be longer, and would then not fit in a title.

local TEXTS = {
  alloys = {
    tr_noop("{} ordered girders, and has been holding the roof up with a crane since. The crane is on hire."),
    tr_noop("Hull plate for {}. The last lot went by the cheapest carrier, who now has a very fine hull."),
  },
  electronics = {
    tr_noop("Relays for {}, where a boy has been doing the job by hand and would like to go back to school."),
    tr_noop("Circuit boards for {}. Each crate says THIS WAY UP on two different sides."),
  },
  grain = {
    tr_noop("The bakers of {} are down to sweeping the shelves. They have started calling it wholemeal."),
    tr_noop("Milling wheat for {}. It was weighed going in and will be weighed coming out. The cat is not included."),
  },
  machinery = {
    tr_noop("A pump for {}, in eleven crates. The instructions went last week and have been much admired."),
    tr_noop("Lathes for {}. They are older than the Dark, and the buyer asked for them by name."),
  },
  medicine = {
    tr_noop("The clinic at {} has been cutting tablets in half, and then in half again."),
    tr_noop("Vaccines for {}. Keep them cold, and keep your lunch somewhere else."),
  },
  ore = {
    tr_noop("Graded ore for {}. It looks like gravel. Do not say so to the shipper."),
    tr_noop("The furnace at {} takes a month to relight, so they would rather not let it go out."),
  },
  scrap = {
    tr_noop("Sorted scrap for {}. If anything in it starts ticking, that is only the cooling."),
    tr_noop("Baled scrap for {}, who sold it to us in the spring and find that they miss it."),
  },
  spirits = {
    tr_noop("There is a wedding at {}, and the two families have met. Send everything."),
    tr_noop("Casks for {}. The shipper allows two per cent for evaporation, and knows what that smells like."),
  },
  textiles = {
    tr_noop("Overalls for {}, in the two sizes."),
    tr_noop("Blankets for {}, where the heating committee has reached a decision."),
  },
  volatiles = {
    tr_noop("Bottled gas for {}. It is perfectly safe, says the shipper, by telephone."),
    tr_noop("Solvent for {}, properly drummed. If you can smell pears, open something."),
  },
  water = {
    tr_noop("The water at {} has been round so many times that people recognise it. Take them some new."),
    tr_noop("{} has found the leak, and now needs something to put in the tank."),
  },
}
local PLAIN_TEXTS = { tr_noop("A standing order for {}. The usual carrier has got married.") }

---Whichever of the things that are cheap here is most wanted there.
---@param here PortFacts
---@param there PortFacts
---@return string?
local function best_goods(here, there)
  local best, most = nil, 0.0
  for goods, ware in pairs(here.market) do
    local want = there.market[goods] and ware.demand <= 0 and jobs.demand(there, goods) - ware.demand or 0
    local score = want * (0.5 + math.random())
    if score > most then
      best, most = goods, score
    end
  end
  return best
end

---@type MissionFile
return {
  offer = { at = "board", repeatable = true, count = 2, chance = 0.9 },
  setup = function(m)
    local here = jobs.here()
    local port, jumps = jobs.find_port(1, math.random(2, 3), function(there) return best_goods(here, there) ~= nil end)
    if not port then
      return false
    end
    m.port = port.id
    local goods, size, rush = assert(best_goods(here, port)), jobs.pick(SIZES), math.random() < RUSH_CHANCE
    local tonnes = math.random(size[1], size[2])
    local premium = (0.55 + 0.13 * math.sqrt(tonnes)) * (1 + tonnes / 500) * (rush and 1.25 or 1)
    local text = tr(jobs.pick(TEXTS[goods] or PLAIN_TEXTS), port.name)
    local what = #goods <= LONGEST_NAME and jobs.capital(goods) or tr("Freight")
    return jobs.terms({ system = port.system, jumps = jumps, premium = premium, slack = rush and 0.7 or 2 }, {
      title = rush and tr("Rush order: {}", port.name)
        or trc("cargo to a port", "{} to {}", what, port.name),
      text = rush and tr("{} It was promised for yesterday, so go straight there.", text) or text,
      cargo = { [goods] = tonnes },
    })
  end,
  stages = { { deliver = "m.port" } },
}
