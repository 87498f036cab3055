local boats = require("work_boats")
local loads = require("loads")

local PULL = 80000 -- kN, with which one drum can work against the other across the boat's beam
local FASTEST_TURN = 30 -- degrees a second
local STEERAGE_WAY = 12 -- m/s. A slower load has no course to speak of, and is only kept from turning.
local RESPONSE = 0.4 -- s in which the last few degrees are taken out
local REEL_SPEED = 200 -- m/s, from one drum to the other
local CLEARANCE, PAY_OUT = 30, 40 -- m of room that the drums leave the load to turn in, and m/s at which they make it
local SPARE = 1.03 -- New lines are this much longer than they need be, so that tying them is no snatch.
local TAKE_UP = 0.1 -- s that new lines are given to lose their slack
local MOST_WOUND = 200 -- degrees that the boat can go round its load before the lines are laid afresh
local SHORTEST, LONGEST = 5, 5000 -- m, which are the limits of any line
local BITE_TIME = 2 -- s for which the harpoon is waited for

---The degrees from a load's nose round to the boat.
---@param load Ship
---@param ship Ship
---@return number
local function bearing_from(load, ship)
  return (ship.pos - load.pos):rotated(-load.heading):angle()
end

---Ties a line to the end of a load that lies `degrees` from its nose. A line can be tied only to the side that faces
---the boat, so that end is turned to face it, and turned back before any time has passed.
---@param ship Ship
---@param load Ship
---@param degrees number
---@param material table
---@return Tether
local function tie_end(ship, load, degrees, material)
  local heading, bearing = load.heading, (ship.pos - load.pos):angle()
  load:place({ heading = bearing - degrees })
  material.length = math.min(ship:distance(load) + load.reach, LONGEST)
  local line = world.tether(ship, load, material)
  load:place({ heading = heading })
  line:reel(math.max(math.min(boats.span_of(line) * SPARE, LONGEST), SHORTEST), 1e4)
  return line
end

---Puts a line on each end of a load, in place of the one that is on it.
---@param ship Ship
---@param line Tether
---@param memory table
local function span(ship, line, memory)
  local load, material = assert(line.b), boats.material_of(ship, line)
  memory.bearing, memory.wound = bearing_from(load, ship), 0
  local near = math.abs(memory.bearing) <= 90 and 0 or 180
  memory.lines = { tie_end(ship, load, near, material), tie_end(ship, load, 180 - near, material) }
  memory.load, memory.sections, memory.tied_at = load, #load.sections, world.time
  line:cut()
end

---Has one drum take in what the other pays out, so that the lines share the pull whichever way the load lies.
---@param lines Tether[]
---@param least number The drums pay out until the two lengths add up to this.
---@param seconds number
local function share_line(lines, least, seconds)
  local spans = { boats.span_of(lines[1]), boats.span_of(lines[2]) }
  local total = lines[1].length + lines[2].length
  local scale = math.max(total, math.min(least, total + PAY_OUT * seconds)) / math.max(spans[1] + spans[2], SHORTEST)
  for i, line in ipairs(lines) do
    line:reel(math.max(math.min(spans[i] * scale, LONGEST), SHORTEST), REEL_SPEED)
  end
end

---@param ship Ship
---@param memory table
---@param seconds number
local function work_drums(ship, memory, seconds)
  local load, lines = memory.load, memory.lines
  if not lines then
    if world.time > memory.since + BITE_TIME then
      ship:deactivate("twin_winches")
    end
    return
  elseif not (lines[1].intact and lines[2].intact and boats.is_load(load)) or #load.sections ~= memory.sections
    or boats.is_steered(ship) then
    ship:deactivate("twin_winches")
    return
  end
  local bearing = bearing_from(load, ship)
  memory.bearing, memory.wound = bearing, memory.wound + boats.wrapped(bearing - memory.bearing, 360)
  if math.abs(memory.wound) > MOST_WOUND then
    -- The load does not turn with its lines, so they would wind on to it and drag the boat in.
    span(ship, lines[1], memory)
    lines[2]:cut()
  elseif world.time > memory.tied_at + TAKE_UP then
    share_line(lines, 2 * (load.reach + ship.reach + CLEARANCE), seconds)
  end
  local torque = PULL * 2 * ship.radius
  local off = load.vel:length() > STEERAGE_WAY and boats.wrapped(load.vel:angle() - load.heading, 180) or 0
  -- The load is turned no faster than half the torque can stop it.
  local stoppable = math.sqrt(math.deg(torque / load.inertia) * math.abs(off))
  boats.turn_load(load, loads.within(off / RESPONSE, math.min(stoppable, FASTEST_TURN)), torque * seconds)
end

return {
  name = "Twin winches",
  kind = "gear",
  size = "large",
  description = "Puts a line on each end of a load, and works one against the other to stop its tumble and hold it \z
    end-on to its course. The drums do not get on, which is the idea.",
  price = 30000,
  sold_at = { "tow_gear" },
  mass = 18,
  active = { cooldown = 1, duration = 1e9 },
  on = {
    ---@param ship Ship
    ---@param memory table
    ---@return boolean started, Text? refusal
    activate = function(ship, _, memory)
      local line, load = loads.line_of(ship)
      if boats.is_steered(ship) then
        return false, tr("That works only when you fly by hand.")
      elseif line then
        for _, other in ipairs(ship.tethers) do
          if other.a == ship and other ~= line then
            return false, tr("That takes both winches. Let go of one line first.")
          end
        end
        if not boats.is_load(load) then
          return false, tr("Put a line on a load first.")
        end
        span(ship, line, memory)
      elseif not ship:harpoon() then
        return false, tr("The harpoon is not ready.")
      end
      boats.start_ticking(ship, "twin_winches_tick", memory)
      return true
    end,

    ---The shorter line is kept, as an ordinary tow.
    ---@param memory table
    deactivate = function(_, _, memory)
      local lines = memory.lines
      if lines and lines[1].intact and lines[2].intact then
        lines[lines[1].length > lines[2].length and 1 or 2]:cut()
      end
      memory.lines, memory.load, memory.since = nil, nil, nil
    end,

    ---The first bite is spanned. Any later one needs a winch of its own, and so ends the span.
    ---@param ship Ship
    ---@param e Event
    ---@param memory table
    tether = function(ship, e, memory)
      if memory.since and not memory.lines and e.tether.intact and boats.is_load(e.target) then
        span(ship, e.tether, memory)
      elseif memory.since then
        ship:deactivate("twin_winches")
      end
    end,
  },
  signals = { twin_winches_tick = boats.each_tick("twin_winches_tick", work_drums) },
}
