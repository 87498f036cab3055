-- What the job board's missions share: where to send the player, what to pay, and the loads to tow.
local tr_noop = require("towline.text").tr_noop

local jobs = {}

local FIRST_PORT = "haven"
local RATE = 1300 -- Credits for a minute at the keyboard, for light and safe work.
local PORT_CALL, FETCH = 30, 12 -- Seconds at the keyboard to do business, and to fly out to a load and hook it.
local JUMP, LANDING = 35, 15 -- Seconds of game time, with nothing in tow.
local COMPRESSION = 3.5 -- Game seconds for each at the keyboard, over a whole flight by autopilot.
local RISKS = { ["The Graves"] = 1.15, ["The Snarl"] = 1.5 }
local SIGHT = 1500 -- m

local SHIP_NAMES = {
  tr_noop("Second Opinion"), tr_noop("Aunt Maud"), tr_noop("Fair Copy"), tr_noop("Last Instalment"),
  tr_noop("Good Enough"), tr_noop("Marigold"), tr_noop("Small Mercy"), tr_noop("Widow's Mite"),
  tr_noop("Early Night"), tr_noop("Plain Dealing"), tr_noop("Hopeful II"), tr_noop("Long Weekend"),
  tr_noop("Mother's Idea"), tr_noop("Nest Egg"), tr_noop("Patience"), tr_noop("Spare Room"),
  tr_noop("Honest Weight"), tr_noop("Better Half"), tr_noop("Wet Monday"), tr_noop("Dorothy May"),
  tr_noop("Borrowed Time"), tr_noop("Cousin Enid"), tr_noop("Dry Sherry"), tr_noop("Elevenses"),
  tr_noop("False Economy"), tr_noop("Fine Print"), tr_noop("Golden Handshake"), tr_noop("Half Day"),
  tr_noop("Home by Six"), tr_noop("Idle Threat"), tr_noop("Jam Tomorrow"), tr_noop("Kind Regards"),
  tr_noop("Late Developer"), tr_noop("Loose Change"), tr_noop("Mild Surprise"), tr_noop("Near Enough"),
  tr_noop("No Trouble"), tr_noop("Odd Sock"), tr_noop("Open Secret"), tr_noop("Petty Cash"), tr_noop("Quiet Word"),
  tr_noop("Rainy Day"), tr_noop("Reasonable Doubt"), tr_noop("Round Figure"), tr_noop("Safe Bet"),
  tr_noop("Short Notice"), tr_noop("Slight Delay"), tr_noop("Soft Option"), tr_noop("Sunday Best"),
  tr_noop("Tall Order"), tr_noop("Third Attempt"), tr_noop("Uncle Percy"), tr_noop("Usual Table"),
  tr_noop("Vague Promise"), tr_noop("Warm Front"), tr_noop("Weak Tea"), tr_noop("Window Seat"),
  tr_noop("Working Lunch"), tr_noop("Yours Faithfully"), tr_noop("Young Agnes"),
}

---@generic T
---@param list T[]
---@return T
function jobs.pick(list)
  return list[math.random(#list)]
end

---Takes one out of a list at random, or gives nil if it is empty.
---@generic T
---@param list T[]
---@return T?
local function draw(list)
  return #list > 0 and table.remove(list, math.random(#list)) or nil
end

---@return string
function jobs.ship_name()
  return jobs.pick(SHIP_NAMES)
end

---@param text string
---@return string
function jobs.capital(text)
  return (text:gsub("^%l", string.upper))
end

---Puts each of `words` in place of its `{name}`. The result is finished English; `tr` makes a text that translates.
---@param text string
---@param words table<string, string|integer>
---@return string
function jobs.fill(text, words)
  return (text:gsub("{(%a+)}", function(name) return words[name] or error("no word for " .. name) end))
end

---The port whose board is being drawn.
---@return PortFacts
function jobs.here()
  return world.port(assert(player.port))
end

---Whether this board must have safe work for a new pilot.
---@return boolean
function jobs.for_beginners()
  return player.port == FIRST_PORT
end

---@param faction string
---@return boolean
function jobs.is_hostile(faction)
  return world.standing(faction) <= world.rules.standing.hostile
end

---Whether it makes sense for this port to pay anyone to fight Wreckers.
---@param port PortFacts
---@return boolean
function jobs.fears_wreckers(port)
  return port.faction ~= "wreckers" and jobs.is_hostile("wreckers")
end

---@param port PortFacts
---@param tags string[]
---@return boolean
function jobs.is_any(port, tags)
  for _, tag in ipairs(tags) do
    if port.tags[tag] then
      return true
    end
  end
  return false
end

---From -1 for what a port makes to 1 for what it wants. It is 0 for what it does not trade.
---@param port PortFacts
---@param commodity string
---@return number
function jobs.demand(port, commodity)
  local ware = port.market[commodity]
  return ware and ware.demand or 0
end

---Tries the systems from `least` to `most` jumps away in a random order, until `look` finds something in one.
---@param least integer
---@param most integer
---@param look fun(chart: Chart): any
---@return any found, integer jumps
local function search(least, most, look)
  local jumps, systems = world.jumps(world.system), {}
  for id, count in pairs(jumps) do
    if count >= least and count <= most then
      systems[#systems + 1] = id
    end
  end
  for id in draw, systems do
    local found = look(world.chart(id))
    if found then
      return found, jumps[id]
    end
  end
  return nil, 0
end

---A system in that range of jumps. The Wreckers' own are left out, unless the player is already there.
---@param least integer
---@param most integer
---@param suits? fun(chart: Chart): boolean
---@return Chart?, integer jumps
function jobs.find_system(least, most, suits)
  return search(least, most, function(chart)
    return (chart.faction ~= "wreckers" or chart.id == world.system) and (not suits or suits(chart)) and chart
  end)
end

---Another port in that range of jumps, which is open to the player.
---@param least integer
---@param most integer
---@param suits? fun(port: PortFacts): boolean
---@return PortFacts?, integer jumps
function jobs.find_port(least, most, suits)
  return search(least, most, function(chart)
    for id in draw, chart.ports do
      local port = world.port(id)
      if id ~= player.port and not port.closed and not port.tags.private and (not suits or suits(port)) then
        return port
      end
    end
    return nil
  end)
end

---@param a Point
---@param b Point
---@return number
function jobs.distance(a, b)
  return (vec(a) - b):length()
end

---The point that is `distance` from one place, in the direction of another. A negative distance is away from it.
---@param from Point
---@param to Point
---@param distance number
---@return Vector
function jobs.toward(from, to, distance)
  local share = distance / math.max(jobs.distance(from, to), 1)
  return vec(from) + (vec(to) - from) * share
end

---A point `distance` from another, in any direction.
---@param centre Point
---@param distance number
---@return Vector
function jobs.around(centre, distance)
  local angle = math.random() * 2 * math.pi
  return vec(centre) + vec(math.cos(angle), math.sin(angle)) * distance
end

---As `around`, but clear of the system's rocks, wrecks and sites if a few tries can manage it.
---@param chart Chart
---@param centre Point
---@param distance number
---@return Vector
function jobs.clear_spot(chart, centre, distance)
  local TRIES, MARGIN = 12, 350
  local spot = vec(centre)
  for _ = 1, TRIES do
    spot = jobs.around(centre, distance)
    local clear = true
    for _, field in ipairs(chart.fields) do
      clear = clear and jobs.distance(spot, field) > field.radius + MARGIN
    end
    for _, site in ipairs(chart.sites) do
      clear = clear and jobs.distance(spot, site.pos) > site.radius + 2 * MARGIN
    end
    if clear then
      break
    end
  end
  return spot
end

---@class Work
---@field system string The furthest that it goes, whose region sets the risk.
---@field jumps? integer With nothing in tow.
---@field tow_jumps? integer With the load.
---@field load? number Tonnes in tow.
---@field by_hand? number Seconds of flying that the autopilot cannot do, besides fetching the load.
---@field premium? number Multiplies the pay.
---@field slack? number Multiplies the time allowed.

---The mass and the tank of the first ship, by which clocks are set.
---@return number mass, number tank
local function first_ship()
  local hull = assert(world.def("ships", world.rules.start.ship))
  local mass = hull.mass
  for _, slot in ipairs(hull.slots or {}) do
    mass = mass + (slot.outfit and assert(world.def("outfits", slot.outfit)).mass or 0)
  end
  return mass, hull.fuel
end

---Seconds of game time that the autopilot needs.
---@param work Work
---@return number
local function flight_time(work)
  local sloth = math.sqrt(1 + (work.load or 0) / first_ship())
  return (work.jumps or 0) * JUMP + (work.tow_jumps or 0) * JUMP * (0.7 + 0.3 * sloth) + LANDING * sloth
end

---Seconds spent at beacons by a tug that sets out with half a tank and buys no more.
---@param work Work
---@return number
function jobs.fuelling_time(work)
  local travel, tank = world.rules.travel, select(2, first_ship())
  local each_tow = math.min(travel.jump_fuel + travel.tow_fuel * (work.load or 0), tank)
  local fuel = (work.jumps or 0) * travel.jump_fuel + (work.tow_jumps or 0) * each_tow
  return travel.beacon_feed > 0 and math.max(fuel - tank / 2, 0) / travel.beacon_feed or 0
end

---Completes a job's terms with its pay, its clock and its load. Any `reward` in them is paid on top.
---@param work Work
---@param terms Terms
---@return Terms
function jobs.terms(work, terms)
  local flight, by_hand = flight_time(work), (work.by_hand or 0) + (work.load and FETCH or 0)
  local minutes = (PORT_CALL + by_hand + flight / COMPRESSION) / 60
  local risk = math.max(RISKS[world.chart(work.system).region] or 1, RISKS[world.chart(world.system).region] or 1)
  local weight = 1 + (work.load or 0) / 6000
  local pay = RATE * minutes * risk * weight * (work.premium or 1) * (0.92 + 0.16 * math.random())
  local allowed = (90 + 2.5 * flight + 10 * by_hand) * (work.slack or 1) + jobs.fuelling_time(work)
  terms.reward = (pay + (terms.reward or 0)) // 10 * 10
  terms.deadline = math.ceil(allowed / 30) * 30
  terms.load = work.load
  return terms
end

---Makes something to tow, at `m.pos` in `m.system`. It is empty and unfitted, so it weighs what the board said.
---@param m table
---@param hull table As for `world.spawn`.
---@param vel? Point
---@return Ship
function jobs.spawn_load(m, hull, vel)
  local named = {}
  for field, value in pairs(hull) do
    named[field] = field == "name" and jobs.capital(value) or value
  end
  return world.spawn(named, {
    system = m.system, pos = m.pos, vel = vel, heading = math.random(360), spin = math.random(-8, 8),
    disabled = true, outfits = {}, cargo = {},
  })
end

---The line that a tug has on a load.
---@param tug Ship
---@param load Ship
---@return Tether?
function jobs.line_between(tug, load)
  for _, line in ipairs(load.tethers) do
    if line.a == tug then
      return line
    end
  end
  return nil
end

---Takes away the ships in `m`, except those that the player would see vanish. Those go when the player leaves.
---@param m table
function jobs.tidy(m)
  for _, value in pairs(m) do
    if type(value) == "table" then
      jobs.tidy(value)
    elseif type(value) == "userdata" then
      local ship = value --[[@as Ship]]
      if player.port or ship:distance(player.ship) > SIGHT then
        world.remove(ship)
      end
    end
  end
end

return jobs
