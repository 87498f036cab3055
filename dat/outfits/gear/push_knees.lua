local boats = require("work_boats")

local HEAVIEST = 1600 -- t
local GRIP, TWIST = 300000, 6e7 -- kN and kN·m, which are the most that the clamps pass on
local AHEAD = 0.5 -- The cosine of the widest angle off the nose at which a touch is on the knees.
local STAND_OFF = 2 -- m between the hulls, because a boat that is touching something cannot turn
local STILL_TOUCHING = 12 -- m that a load may drift from where it touched, and still be clamped
local CREEPING, FEELERS = 10, 5 -- m/s and m, within which a load is felt for without an impact
local TORN_OFF = 20 -- m out of place at which the load is lost
local RESPONSE = 0.08 -- s in which the knees take up an error of position
local TURN_EFFORT = 65000 -- The pair turns at this many degrees a second over the root of its inertia in t·m².
local FASTEST_TURN = 0.7 -- of the boat's own rate
local SPARE_LINE, TOWING_LINE, REEL_SPEED = 12, 90, 120 -- m while clamped, m more on release, and m/s

---@param thing Ship
---@return boolean
local function is_clampable(thing)
  return boats.is_load(thing) and thing.kind ~= "debris"
end

---Where a load is from the boat: x ahead and y to the left.
---@param ship Ship
---@param load Ship
---@return Vector
local function place_of(ship, load)
  return (load.pos - ship.pos):rotated(-ship.heading)
end

---Clamps to a load that is on the knees. The boat's line goes on too, so that the load counts as in tow.
---@param ship Ship
---@param load Ship
---@param memory table
---@return boolean clamped, Text? refusal
local function clamp(ship, load, memory)
  if load.mass > HEAVIEST then
    return false, tr("The knees hold no more than {} t. Use the line.", HEAVIEST)
  end
  local line = boats.line_to(ship, load)
  if line then
    line:reel(math.min(boats.span_of(line) + SPARE_LINE, line.length), REEL_SPEED)
  elseif not ship:harpoon(load) then
    return false, tr("The knees need the harpoon, and it is not free.")
  end
  memory.load, memory.sections = load, #load.sections
  memory.place, memory.angle = place_of(ship, load) + { STAND_OFF, 0 }, load.heading - ship.heading
  local inertia = load.inertia + memory.place:dot(memory.place) / (1 / ship.mass + 1 / load.mass)
  local share = math.min(TURN_EFFORT / math.sqrt(inertia) / math.max(ship.turn, 1), FASTEST_TURN)
  ship:modify("push_knees", { multiply = { turn = share } })
  world.effect("ring", ship.pos + vec(ship.radius, 0):rotated(ship.heading), { size = 45, colour = "#ffd75e" })
  world.sound("dock", ship.pos)
  boats.start_ticking(ship, "knees_tick", memory)
  return true
end

---Gives boat and load the equal and opposite impulses that keep the load in its place on the bow.
---@param ship Ship
---@param memory table
---@param seconds number
local function hold(ship, memory, seconds)
  local load = memory.load
  local wanted = memory.place:rotated(ship.heading)
  local miss = wanted - (load.pos - ship.pos)
  -- The harpoon is given a moment to bite.
  local is_tied = boats.line_to(ship, load) or world.time < memory.since + 0.3
  if not (is_tied and boats.is_load(load)) or #load.sections ~= memory.sections or miss:length() > TORN_OFF
    or boats.is_steered(ship) then
    ship:deactivate("push_knees")
    return
  end
  local response = math.max(RESPONSE, 2 * seconds)
  local carried = (wanted:rotated(ship.spin * seconds) - wanted) / seconds
  local change = carried + miss / response - (load.vel - ship.vel)
  local impulse = change:unit() * math.min(change:length() / (1 / ship.mass + 1 / load.mass), GRIP * seconds)
  load:push(impulse)
  ship:push(impulse * -1)
  local askew = boats.wrapped(ship.heading + memory.angle - load.heading, 360)
  boats.turn_load(load, ship.spin + askew / response, TWIST * seconds)
end

---Clamps if it can, and otherwise says why not and switches the knees off.
---@param ship Ship
---@param load Ship
---@param memory table
local function clamp_or_give_up(ship, load, memory)
  local _, refusal = clamp(ship, load, memory)
  if refusal then
    ship:say(refusal)
    ship:deactivate("push_knees")
  end
end

---The gentlest touches make no `impact`. So a load that is all but still on the bow is harpooned, and the end of the
---line shows where its hull is.
---@param ship Ship
---@param memory table
local function feel_ahead(ship, memory)
  local bow = ship.pos + vec(ship.radius, 0):rotated(ship.heading)
  for _, load in ipairs(ship:nearby({ disabled = true, range = 400, most = 4 })) do
    if is_clampable(load) and load.mass <= HEAVIEST and load:distance(bow) < load.reach + STILL_TOUCHING
      and place_of(ship, load):unit().x > AHEAD and (load.vel - ship.vel):length() < CREEPING then
      local line = boats.line_to(ship, load)
      local bite = line and (line.path[#line.path] - bow):rotated(-ship.heading)
      if not bite then
        ship:harpoon(load)
      elseif math.abs(bite.x) < FEELERS and math.abs(bite.y) < ship.radius * 0.7 then
        clamp_or_give_up(ship, load, memory)
      end
      return
    end
  end
end

return {
  name = "Push knees",
  kind = "gear",
  size = "large",
  description = "Switch them on and nudge a load of up to 1,600 t with the bow. It is clamped there, and goes where \z
    you go. Switch them off, and it is left on the line.",
  price = 16000,
  sold_at = { "tow_gear" },
  mass = 12,
  active = { cooldown = 1, duration = 1e9 },
  on = {
    ---@param ship Ship
    ---@param memory table
    ---@return boolean started, Text? refusal
    activate = function(ship, _, memory)
      local load = memory.touched
      if boats.is_steered(ship) then
        return false, tr("That works only when you fly by hand.")
      elseif boats.is_load(load) and (place_of(ship, load) - memory.touched_place):length() < STILL_TOUCHING then
        local clamped, refusal = clamp(ship, load, memory)
        memory.armed = clamped
        return clamped, refusal
      end
      memory.armed = true
      return true
    end,

    ---@param ship Ship
    ---@param memory table
    deactivate = function(ship, _, memory)
      local line = memory.load and boats.line_to(ship, memory.load)
      if line then
        line:reel(math.max(boats.span_of(line) + TOWING_LINE, line.length), REEL_SPEED)
      end
      memory.armed, memory.load, memory.since = nil, nil, nil
      ship:modify("push_knees", nil)
    end,

    ---@param ship Ship
    ---@param e Event
    ---@param memory table
    impact = function(ship, e, memory)
      local is_on_knees = (e.pos - ship.pos):unit():rotated(-ship.heading).x > AHEAD
      if memory.load or e.damage > 0 or not is_on_knees or not is_clampable(e.target) then
        return
      end
      memory.touched, memory.touched_place = e.target, place_of(ship, e.target)
      if memory.armed and not boats.is_steered(ship) then
        clamp_or_give_up(ship, e.target, memory)
      end
    end,

    ---@param ship Ship
    ---@param memory table
    pulse = function(ship, _, memory)
      if memory.armed and boats.is_steered(ship) then
        ship:deactivate("push_knees")
      elseif memory.armed and not memory.load then
        feel_ahead(ship, memory)
      end
    end,
  },
  signals = { knees_tick = boats.each_tick("knees_tick", hold) },
}
