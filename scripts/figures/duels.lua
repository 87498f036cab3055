-- Plays duels between the stock ships, and between the stock weapons, and prints win rates against price.
-- It fails if any of them is always the best, or is never the best at anything. Run it with `towline run`.
local ROUNDS, TIME_LIMIT = 8, 150
local MOST_IN_FLEET = 16
local NEAR_IN_PRICE = 6 -- Fleets meet those of this many ships above and below them in price.

---@class Side
---@field hull string|table
---@field outfits? string[]
---@field count? integer

---@class Bout
---@field fleets Ship[][]
---@field tally table<string, number>
---@field names string[]

---@type Bout[]
local bouts = {}
local lane = 0

---@param side Side
---@param faction string
---@param x number
---@return Ship[]
local function launch(side, faction, x)
  local fleet = {}
  for i = 1, side.count or 1 do
    fleet[i] = world.spawn(side.hull, {
      pos = { x + math.random(-150, 150), lane + 260 * (i - (side.count or 1) / 2) + math.random(-10, 10) },
      heading = math.random(360),
      faction = faction,
      ai = "fighter",
      outfits = side.outfits,
      memory = { fearless = true },
    })
  end
  return fleet
end

---Starts the rounds of one match, each in a lane of its own. The share that each side wins will be added to `tally`.
---@param tally table<string, number>
---@param names string[]
---@param one Side
---@param other Side
local function match(tally, names, one, other)
  for _ = 1, ROUNDS do
    lane = lane + 1e5
    local fleets = { launch(one, "guild", -600), launch(other, "wreckers", 600) }
    bouts[#bouts + 1] = { fleets = fleets, tally = tally, names = names }
  end
end

---@param fleet Ship[]
---@return boolean
local function beaten(fleet)
  for _, ship in ipairs(fleet) do
    if ship.alive and not ship.disabled then
      return false
    end
  end
  return true
end

---Plays every bout that has been started. A draw is half a win each.
local function play()
  local deadline = sim.time + TIME_LIMIT
  while next(bouts) do
    sim.wait(1)
    for i, bout in pairs(bouts) do
      local lost = { beaten(bout.fleets[1]), beaten(bout.fleets[2]) }
      if lost[1] or lost[2] or sim.time >= deadline then
        for side, name in ipairs(bout.names) do
          local share = lost[1] == lost[2] and 0.5 or lost[side] and 0 or 1
          bout.tally[name] = (bout.tally[name] or 0) + share / ROUNDS
          for _, ship in ipairs(bout.fleets[side]) do
            world.remove(ship)
          end
        end
        bouts[i] = nil
      end
    end
  end
end

---Plays each of `ids` against each other one. `rates[a][b]` is the share of their duels that `a` won.
---@param ids string[]
---@param side_for fun(id: string, against: string): Side
---@param reach? integer Pairs only those that are within this many places of each other.
---@return table<string, table<string, number>>
local function round_robin(ids, side_for, reach)
  local rates, tallies = {}, {}
  for i, a in ipairs(ids) do
    rates[a] = {}
    for j = i + 1, math.min(#ids, i + (reach or #ids)) do
      tallies[#tallies + 1] = { a, ids[j], {} }
      match(tallies[#tallies][3], { a, ids[j] }, side_for(a, ids[j]), side_for(ids[j], a))
    end
  end
  play()
  for _, entry in ipairs(tallies) do
    local a, b, tally = table.unpack(entry)
    rates[a][b], rates[b][a] = tally[a], tally[b]
  end
  return rates
end

---@param against table<string, number>
---@return number mean, number worst
local function summary(against)
  local sum, count, worst = 0.0, 0, 1.0
  for _, rate in pairs(against) do
    sum, count, worst = sum + rate, count + 1, math.min(worst, rate)
  end
  return sum / count, worst
end

local faults = {}

-- Ships: one against one, and in fleets of about the same price.
local ships, figures = world.ids("ships"), {}
for _, id in ipairs(ships) do
  local ship = world.spawn(id, { pos = { 0, -1e5 } })
  local rock = world.spawn("large_rock", { pos = { 200, -1e5 } })
  ship:harpoon(rock)
  sim.wait(0.5)
  local strength = ship.tethers[1] and ship.tethers[1].strength or 0
  figures[id] = { price = ship.price, speed = ship.top_speed, hold = ship.room, line = strength }
  world.remove(ship)
  world.remove(rock)
end
table.sort(ships, function(a, b) return figures[a].price < figures[b].price end)

local singly = round_robin(ships, function(id) return { hull = id } end)
local by_price = round_robin(ships, function(id, against)
  local budget = 2 * math.max(figures[id].price, figures[against].price)
  local scale = math.min(1, MOST_IN_FLEET * math.min(figures[id].price, figures[against].price) / budget)
  return { hull = id, count = math.max(1, math.floor(budget * math.max(scale, 0.5) / figures[id].price + 0.5)) }
end, NEAR_IN_PRICE)

print("| Ship | Price | Wins one to one | Wins at equal cost | Beats every cheaper ship at |\n|---|---|---|---|---|")
for i, id in ipairs(ships) do
  local virtues = {}
  figures[id].duels = summary(singly[id])
  for _, virtue in ipairs({ "duels", "speed", "hold", "line" }) do
    local best = true
    for j = 1, i - 1 do
      best = best and figures[id][virtue] > figures[ships[j]][virtue]
    end
    virtues[#virtues + 1] = best and virtue or nil
  end
  local mean, worst = summary(by_price[id])
  local row = "| %s | %.0f | %.0f%% | %.0f%% | %s |"
  print(row:format(id, figures[id].price, 100 * figures[id].duels, 100 * mean, table.concat(virtues, ", ")))
  faults[#faults + 1] = worst > 0.5 and id .. " beats everything at equal cost" or nil
  faults[#faults + 1] = #virtues == 0 and id .. " is never the best buy" or nil
end

-- Weapons: each against those that it competes with for a slot, about the same money's worth, on hulls of four kinds.
local RIVALS = {
  { rivet_gun = 2, pulse_gun = 2, ion_gun = 2 },
  { dart_rack = 2, cutting_beam = 2, slug_cannon = 2 },
  { pulse_turret = 4, heavy_turret = 1 },
  { scatter_gun = 2, needle_gun = 2, welding_beam = 2, squib_rack = 2 },
  { bolt_gun = 3, ion_beam = 2, leech_rack = 2 },
  { mass_driver = 1, beacon_lance = 1, torpedo_tube = 1, scrap_cannon = 1 },
  { rivet_turret = 4, ion_turret = 3, slug_turret = 2, breaker_turret = 1 },
}
local HULLS = { { "petrel" }, { "shrike" }, { "harrier", "flak_turret" }, { "warden" } }

---@param counts table<string, integer>
local function compare(counts)
  local ids, columns = {}, {}
  for id in pairs(counts) do
    ids[#ids + 1] = id
  end
  for i, hull in ipairs(HULLS) do
    columns[i] = round_robin(ids, function(id)
      local outfits = { hull[2] }
      for _ = 1, counts[id] do
        outfits[#outfits + 1] = id
      end
      return { hull = hull[1], outfits = outfits }
    end)
  end
  for _, id in ipairs(ids) do
    local cells, ever_good, ever_beaten = {}, false, false
    for i, rates in ipairs(columns) do
      local mean, worst = summary(rates[id])
      cells[i] = ("%.0f%%"):format(100 * mean)
      ever_good, ever_beaten = ever_good or mean > 0.5, ever_beaten or worst < 0.5
    end
    local probe = world.spawn({ based_on = "dray", price = 0 }, { pos = { 0, -1e5 }, outfits = { id } })
    print(("| %d × %s | %.0f | %s |"):format(counts[id], id, counts[id] * probe.price, table.concat(cells, " | ")))
    world.remove(probe)
    faults[#faults + 1] = not ever_beaten and id .. " is always the best" or nil
    faults[#faults + 1] = not ever_good and id .. " is never the better choice" or nil
  end
end

print("\n| Weapons | Price | Petrel | Shrike | Harrier with flak | Warden |\n|---|---|---|---|---|---|")
for _, counts in ipairs(RIVALS) do
  compare(counts)
end

assert(#faults == 0, table.concat(faults, "; "))
print("\nduels: ok")
