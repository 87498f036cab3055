-- Freight, from a port that has plenty to one that wants it.
local jobs = require("jobs")

-- The least and most tonnes. Half fit a Dray.
local SIZES = { { 3, 8 }, { 6, 12 }, { 10, 16 }, { 14, 20 }, { 8, 20 }, { 25, 50 }, { 60, 140 }, { 160, 400 } }
local RUSH_CHANCE = 0.25

local TEXTS = {
  alloys = {
    "{port} ordered girders, and has been holding the roof up with a crane since. The crane is on hire.",
    "Hull plate for {port}. The last lot went by the cheapest carrier, who now has a very fine hull.",
  },
  electronics = {
    "Relays for {port}, where a boy has been doing the job by hand and would like to go back to school.",
    "Circuit boards for {port}. Each crate says THIS WAY UP on two different sides.",
  },
  grain = {
    "The bakers of {port} are down to sweeping the shelves. They have started calling it wholemeal.",
    "Milling wheat for {port}. It was weighed going in and will be weighed coming out. The cat is not included.",
  },
  machinery = {
    "A pump for {port}, in eleven crates. The instructions went last week and have been much admired.",
    "Lathes for {port}. They are older than the Dark, and the buyer asked for them by name.",
  },
  medicine = {
    "The clinic at {port} has been cutting tablets in half, and then in half again.",
    "Vaccines for {port}. Keep them cold, and keep your lunch somewhere else.",
  },
  ore = {
    "Graded ore for {port}. It looks like gravel. Do not say so to the shipper.",
    "The furnace at {port} takes a month to relight, so they would rather not let it go out.",
  },
  scrap = {
    "Sorted scrap for {port}. If anything in it starts ticking, that is only the cooling.",
    "Baled scrap for {port}, who sold it to us in the spring and find that they miss it.",
  },
  spirits = {
    "There is a wedding at {port}, and the two families have met. Send everything.",
    "Casks for {port}. The shipper allows two per cent for evaporation, and knows what that smells like.",
  },
  textiles = {
    "Overalls for {port}, in the two sizes.",
    "Blankets for {port}, where the heating committee has reached a decision.",
  },
  volatiles = {
    "Bottled gas for {port}. It is perfectly safe, says the shipper, by telephone.",
    "Solvent for {port}, properly drummed. If you can smell pears, open something.",
  },
  water = {
    "The water at {port} has been round so many times that people recognise it. Take them some new.",
    "{port} has found the leak, and now needs something to put in the tank.",
  },
}
local PLAIN_TEXTS = { "A standing order for {port}. The usual carrier has got married." }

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
    return jobs.terms({ system = port.system, jumps = jumps, premium = premium, slack = rush and 0.7 or 2 }, {
      title = rush and "Rush order: " .. port.name or jobs.capital(goods) .. " to " .. port.name,
      text = jobs.fill(jobs.pick(TEXTS[goods] or PLAIN_TEXTS), { port = port.name })
        .. (rush and " It was promised for yesterday, so go straight there." or ""),
      cargo = { [goods] = tonnes },
    })
  end,
  stages = { { deliver = "m.port" } },
}
