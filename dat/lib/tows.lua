-- What the towing jobs share: where they end, what they pay, how long they allow, and their loads.
local harbours = require("harbours")
local jobs = require("jobs")
local sites = require("sites")

local tows = {}

local TUG_MASS = 120 -- t
local TO_SET_OUT = 45 -- s for taking off, looking about and hooking on
local CRUISE = 240 -- m/s, with nothing in tow
local JUMP = 40 -- s
local MARGIN = 1.3 -- With each job's own `slack`, this allows about twice what a pilot who follows the pointer needs.

tows.REST = 300 -- s for which a special kind of job stays off the boards once it is done, so that the work varies.

---@param port PortFacts
---@return boolean
function tows.has_berth(port)
  return #port.berths > 0
end

---The port where the player is, if it has a berth, or else one that has within a jump. It may be nil.
---@return PortFacts?, integer jumps
function tows.yard()
  local here = jobs.here()
  if tows.has_berth(here) then
    return here, 0
  end
  local port = jobs.find_port(0, 0, tows.has_berth)
  if port then
    return port, 0
  end
  return jobs.find_port(1, 1, tows.has_berth)
end

---Where a load that is bound for a port should be brought.
---@param id string
---@return Vector
function tows.goal_at(id)
  local port = world.port(id)
  return port.berths[1] and port.berths[1].pos or port.pos
end

---@class Tow
---@field system string
---@field load number Tonnes.
---@field haul number Metres to fly with the load, apart from jumps.
---@field jumps? integer With nothing in tow.
---@field tow_jumps? integer With the load.
---@field knack? number The seconds that a good pilot needs to tame or free the load.
---@field premium? number Multiplies the pay.
---@field slack? number Multiplies the time allowed.

---Completes a towing job's terms. Its fee is the base rate, for the time that the autopilot would take.
---@param tow Tow
---@param terms Terms
---@return Terms
function tows.terms(tow, terms)
  local sloth, knack = math.sqrt(1 + tow.load / TUG_MASS), tow.knack or 0
  local flight = tow.haul / CRUISE * (1 + math.sqrt(sloth))
  jobs.terms({
    system = tow.system, jumps = tow.jumps, tow_jumps = tow.tow_jumps, load = tow.load, premium = tow.premium,
    by_hand = knack / 2 + flight / 8,
  }, terms)
  local hauling = tow.haul / world.rules.berths.pace + 6 * sloth + 3 * knack
  local jumping = ((tow.jumps or 0) + (tow.tow_jumps or 0) * (0.7 + 0.3 * sloth)) * JUMP
  local allowed = (TO_SET_OUT + MARGIN * (tow.haul / CRUISE + hauling + jumping)) * (tow.slack or 1)
  terms.deadline = math.ceil((allowed + jobs.fuelling_time(tow --[[@as Work]])) / 10) * 10
  terms.bonus, terms.par = 1, knack
  return terms
end

---Sets up a job whose site is in the system of the nearest yard. Returns nothing if there is no such yard.
---@param m table
---@param least number The shortest haul, in metres.
---@param most number The longest.
---@return PortFacts?, integer jumps
function tows.set_up_near_yard(m, least, most)
  local port, jumps = tows.yard()
  if port then
    m.port, m.system, m.haul = port.id, port.system, math.random(least, most)
  end
  return port, jumps
end

---Chooses the place for a job's load, `m.haul` from where it must go.
---@param m table
---@param radius number The room that its site needs.
function tows.choose_site(m, radius)
  sites.choose(m, tows.goal_at(m.port), radius)
end

---Makes a job's wreck at `m.pos`, with a history, and with a hazard if one is given.
---@param m table
---@param options { hazard?: string, pos?: Point, heading?: number, spin?: number }
---@return Ship
function tows.spawn_wreck(m, options)
  local wreck = world.spawn(m.wreck, {
    system = m.system, pos = options.pos or m.pos, heading = options.heading or math.random(360), spin = options.spin,
  })
  wreck:signal("wreck_dress", { hazard = options.hazard })
  return wreck
end

---@param id string
---@return { name: string, mass: number, radius: number, sections: table }
function tows.wreck_def(id)
  return assert(world.def("objects", id))
end

---The handlers that every towing job has, added to its own. One with its own `tether` always has a calm berth.
---@param on? table
---@param options? { calm: boolean } With `calm`, nothing troubles the berth.
---@return table
function tows.handlers(on, options)
  on = on or {}
  on.abort = jobs.tidy
  on.tether = on.tether or not (options and options.calm) and harbours.stir or nil
  on.finish = on.finish or function(m) jobs.tidy({ m.scenery }) end
  on.fail = on.fail or function(m) jobs.tidy({ m.scenery }) end
  return on
end

return tows
