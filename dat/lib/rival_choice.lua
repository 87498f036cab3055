-- How a rival salvager chooses a load, and where to take it. It judges by eye and never scans.
local pilot = require("pilot")

local choice = {}

---@class RivalCut
---@field seam string
---@field section string The section that comes away when the seam parts.

local HEAVY = 3 -- Times the tug's mass, above which it would rather cut than haul.
local HOPELESS = 10 -- Times the tug's mass, above which it leaves what it cannot cut down.
local STEADY_ENOUGH = 8 -- °/s. A faster seam swings away from the torch.
local HALVING_DISTANCE = 6000 -- m at which a load is half as tempting
local BERTH_ROOM = 600 -- m. A load this near a berth is somebody's delivery.
local LAY_BY = vec(-250, 650) -- m along and beside a berth, which leaves its mouth and the way in clear
local FIELD_WIDTH, SWING = 1300, 90 -- m that it looks along a load's way out, and allows on each side
local BOXED_IN = 0.2 -- Multiplies the appeal of a load that has other wrecks in its way.
local MOST_PASSED = 20 -- A tug that works for ever must not remember for ever.

---@param list any[]
---@param wanted any
---@return boolean
function choice.contains(list, wanted)
  for _, item in ipairs(list) do
    if item == wanted then
      return true
    end
  end
  return false
end

---Has the pilot leave a load alone from now on.
---@param memory RivalMemory
---@param load Ship
function choice.pass_over(memory, load)
  memory.passed = memory.passed or {}
  table.insert(memory.passed, 1, load)
  memory.passed[MOST_PASSED + 1] = nil
end

---@param load Ship
---@return boolean
local function is_near_berth(load)
  for _, id in ipairs(world.system and world.chart(world.system).ports or {}) do
    for _, berth in ipairs(world.port(id).berths) do
      if load:distance(berth.pos) < BERTH_ROOM then
        return true
      end
    end
  end
  return false
end

---A rival has no stomach for a site, so what lies in one is left for the player.
---@param load Ship
---@return boolean
local function is_in_site(load)
  for _, site in ipairs(world.sites) do
    if load:distance(site.pos) < site.radius then
      return true
    end
  end
  return false
end

---Whether this is a wreck or an abandoned ship that no mission owns and nobody else has a line on.
---@param ship Ship
---@param memory RivalMemory
---@param load Ship
---@return boolean
function choice.is_free(ship, memory, load)
  local is_salvage = (load.kind == "wreck" and not load.fixed) or (load.kind == "ship" and load.faction ~= nil)
  return is_salvage and load.alive and load.disabled and not load.reserved and not pilot.tug_of(load, ship)
    and not choice.contains(memory.passed or {}, load) and not is_near_berth(load) and not is_in_site(load)
end

---@param load Ship
---@return table? def Nil unless the load is a wreck that is listed with sections.
local function sectioned_def(load)
  return #load.sections > 0 and load.kind == "wreck" and load.hull ~= "" and world.def("objects", load.hull) or nil
end

---What a load looks to be worth. The bigger part of a wreck passes for all of it, and a small part for so much scrap.
---@param load Ship
---@return number
function choice.rough_worth(load)
  local def = sectioned_def(load)
  if not def then
    local appraisal = world.appraise(load)
    return appraisal and appraisal.worth or 0
  end
  return def.price * (load.mass > def.mass / 2 and 1 or load.mass / def.mass)
end

---The tug's own mass must be moved too, so a wreck that weighs nothing is not the best of all.
---@param ship Ship
---@param worth number
---@param mass number
---@return number
local function rate(ship, worth, mass)
  return worth / math.sqrt(mass + 4 * ship.mass)
end

---The one seam that holds a section on, or nil if it takes more than one cut to free it.
---@param load Ship
---@param def table
---@param section string
---@return string?
local function only_seam(load, def, section)
  local found = {}
  for seam in pairs(load.seams) do
    found[#found + 1] = choice.contains(def.seams[seam].between, section) and seam or nil
  end
  return #found == 1 and found[1] or nil
end

---@param ship Ship
---@param load Ship
---@param def table
---@return number rate, RivalCut? cut
local function best_cut(ship, load, def)
  local most, best = 0.0, nil
  for _, id in ipairs(load.sections) do
    local section, seam = def.sections[id], only_seam(load, def, id)
    local mass = section.mass or load.mass
    local worth = rate(ship, section.price or 0, mass)
    if seam and mass <= HEAVY * ship.mass and worth > most then
      most, best = worth, { seam = seam, section = id }
    end
  end
  return most, best
end

---How much the pilot wants a load, and the cut that it would make first. The figure is nil if it is not wanted.
---@param ship Ship
---@param load Ship
---@return number? rate, RivalCut? cut
local function judge(ship, load)
  local def = load.mass > HEAVY * ship.mass and choice.contains(ship.outfits, "cutting_torch") and sectioned_def(load)
  if def then
    local most, cut = best_cut(ship, load, def)
    if cut and math.abs(load.spin) < STEADY_ENOUGH then
      return most, cut
    elseif load.mass > HOPELESS * ship.mass then
      return nil, nil
    end
  end
  return rate(ship, choice.rough_worth(load), load.mass), nil
end

---@param memory RivalMemory
---@return Berth?
function choice.berth_of(memory)
  local port = memory.yard and choice.contains(world.ids("ports"), memory.yard) and world.port(memory.yard)
  return port and port.system == world.system and port.berths[1] or nil
end

---Where a load is to go: home, or beside the mouth of the yard's berth on the side that the load is already on.
---@param ship Ship
---@param memory RivalMemory
---@param load Ship
---@return Point
function choice.goal_for(ship, memory, load)
  local berth = choice.berth_of(memory)
  if not berth then
    return pilot.home(ship, memory)
  end
  local side = (load.pos - berth.pos):rotated(-berth.heading).y < 0 and -1 or 1
  return berth.pos + vec(LAY_BY.x, LAY_BY.y * side):rotated(berth.heading)
end

---Whether hauling a load to `goal` would drag it through other wrecks, and scatter them.
---@param load Ship
---@param goal Point
---@return boolean
local function is_boxed_in(load, goal)
  local way = (vec(goal) - load.pos):angle()
  for _, other in ipairs(load:nearby({ kind = "wreck", range = FIELD_WIDTH, most = 12 })) do
    local offset = (other.pos - load.pos):rotated(-way)
    if offset.x > 0 and math.abs(offset.y) < load.reach + other.reach + SWING then
      return true
    end
  end
  return false
end

---The loads in sight that are not home yet, with the most tempting first.
---@param ship Ship
---@param memory RivalMemory
---@param yard_radius number
---@return { load: Ship, cut: RivalCut? }[]
function choice.shortlist(ship, memory, yard_radius)
  local list, home = {}, pilot.home(ship, memory)
  for place, load in ipairs(ship:nearby({ disabled = true, most = 40 })) do
    if load:distance(home) > yard_radius and choice.is_free(ship, memory, load) then
      local appeal, cut = judge(ship, load)
      local ease = (is_boxed_in(load, choice.goal_for(ship, memory, load)) and BOXED_IN or 1)
        / (1 + ship:distance(load) / HALVING_DISTANCE)
      list[#list + 1] = appeal and { load = load, cut = cut, place = place, appeal = appeal * ease }
    end
  end
  table.sort(list, function(a, b) return a.appeal > b.appeal or (a.appeal == b.appeal and a.place < b.place) end)
  return list
end

return choice
