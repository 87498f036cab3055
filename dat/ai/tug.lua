local choice = require("rival_choice")
local lines = require("rival_lines")
local pilot = require("pilot")
local tricks = require("rival_tricks")
local work = require("rival_work")

---@class RivalSettings
---@field safe_distance number
---@field yard_radius number
---@field look_interval number
---@field gear string[]

---Fits the gear that the pilot was given, or else as much of the usual gear as its hull has slots for.
---@param ship Ship
---@param memory RivalMemory
---@param usual string[]
local function fit_gear(ship, memory, usual)
  local room = memory.gear and math.huge or 0
  for _, slot in ipairs(ship.slots) do
    room = room + (slot.kind == "gear" and not slot.outfit and 1 or 0)
  end
  for _, id in ipairs(memory.gear or usual) do
    if room > 0 and not choice.contains(ship.outfits, id) and world.def("outfits", id) and ship:fit(id) then
      room = room - 1
    end
  end
  memory.gear = {}
end

---Starts on the most tempting load. It passes over one that it is refused, as it is a load that it has found stuck.
---@param ship Ship
---@param memory RivalMemory
---@param settings RivalSettings
local function find_salvage(ship, memory, settings)
  memory.rest_until = memory.rest_until or world.time + (memory.wait or 0)
  if world.time < memory.rest_until or (memory.taken or 0) >= (memory.quota or math.huge) then
    return
  end
  memory.rest_until = world.time + settings.look_interval
  fit_gear(ship, memory, settings.gear)
  local list = choice.shortlist(ship, memory, settings.yard_radius)
  for _, entry in ipairs(#list > (memory.leaves or 0) and list or {}) do
    if ship:tow(entry.load, pilot.home(ship, memory)) then
      work.begin(memory, entry.load, entry.cut)
      lines.say(ship, memory, "chosen")
      return
    end
  end
end

---Whether a script has named the load. That load goes home whole, whatever is aboard and whatever the player tries.
---@param memory RivalMemory
---@return boolean
local function is_under_orders(memory)
  return memory.load ~= nil and not memory.job and not memory.racing
end

---@param ship Ship
---@param memory RivalMemory
local function review_load(ship, memory)
  if memory.racing and memory.load and not memory.job then
    work.begin(memory, memory.load, memory.cut)
  end
  if not is_under_orders(memory) then
    tricks.notice(ship, memory)
  end
  -- First line on has the claim.
  if memory.load and #ship.tethers == 0 and pilot.tug_of(memory.load, ship) then
    memory.load, memory.job = nil, nil
    ship:deactivate("cutting_torch")
  end
end

---@param ship Ship
---@param memory RivalMemory
local function follow_orders(ship, memory)
  if memory.job then
    work.carry_on(ship, memory)
  elseif memory.load then
    memory.load = not pilot.bring_home(ship, memory, memory.load) and memory.load or nil
  elseif memory.racing then
    ship:hold()
  else
    ship:move_to(pilot.home(ship, memory))
  end
end

return {
  description = "A rival salvager: it picks wrecks by eye, cuts, steadies and tows them home, and can be tricked. \z
    Attacked, it drops its load and runs.",
  interval = 0.5,
  settings = {
    safe_distance = 1200, yard_radius = 500, look_interval = 2,
    gear = { "cutting_torch", "slip_bridle", "clamp_thruster" },
  },

  ---@param ship Ship
  ---@param memory RivalMemory
  ---@param settings RivalSettings
  think = function(ship, memory, settings)
    pilot.home(ship, memory)
    if pilot.run_from_attacker(ship, memory, settings.safe_distance) then
      ship:let_go()
      return
    end
    review_load(ship, memory)
    if tricks.run_errand(ship, memory) then
      return
    elseif not memory.load and not memory.racing then
      find_salvage(ship, memory, settings)
    end
    follow_orders(ship, memory)
  end,

  -- A pilot cannot hold a conversation, so missions/rival_radio.lua holds it and passes on the result.
  signals = {
    rival_hailed = function(ship, _, memory)
      if not is_under_orders(memory) and (memory.racing or not ship.reserved) then
        world.signal("rival_answers", { ship = ship, had_tip = memory.had_tip })
      end
    end,
    rival_tip = function(ship, data, memory) tricks.follow_tip(ship, memory, data.place) end,
  },
}
