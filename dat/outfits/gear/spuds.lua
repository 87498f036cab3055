local boats = require("work_boats")

local HOLD = 750000 -- kN, past which the spuds drag
local FASTEST = 60 -- m/s at which they can be set
local RESPONSE = 0.1 -- s in which they take up an error of position
local GIVE = 5 -- m that the boat can be pulled from its place before the place goes with it
local LEGS = { { 0.62, 0.82 }, { 0.62, -0.82 }, { -0.3, 0.86 }, { -0.3, -0.86 } } -- in radii

---Holds the boat in its place. The spuds are a fixed anchor, so nothing else takes the opposite impulse.
---@param ship Ship
---@param memory table
---@param seconds number
local function hold(ship, memory, seconds)
  if boats.is_steered(ship) then
    ship:deactivate("spuds")
    return
  end
  local miss = memory.pos - ship.pos
  if miss:length() > GIVE then
    miss = miss:unit() * GIVE
    memory.pos = ship.pos + miss
  end
  -- What the last tick added to the boat's velocity is expected again, so that it ends each tick at rest.
  local added = memory.left_at and ship.vel - memory.left_at or vec(0, 0)
  memory.expected = memory.expected * 0.8 + added * 0.2
  local change = miss / math.max(RESPONSE, 4 * seconds) - ship.vel - memory.expected
  ship:push(change:unit() * math.min(change:length() * ship.mass, HOLD * seconds))
  memory.left_at = ship.vel
end

return {
  name = "Spuds",
  kind = "gear",
  size = "large",
  description = "Pins the boat in space for as long as its energy lasts, so that the winch does the lifting and the \z
    engines need not. The makers will not say what they stick into.",
  price = 50000,
  sold_at = { "tow_gear" },
  mass = 40,
  active = { cooldown = 3, energy = 20, duration = 1e9, drain = 40 },
  on = {
    ---@param ship Ship
    ---@param memory table
    ---@return boolean started, Text? refusal
    activate = function(ship, _, memory)
      if boats.is_steered(ship) then
        return false, tr("That works only when you fly by hand.")
      elseif ship.vel:length() > FASTEST then
        return false, tr("Slow to {} m/s first.", FASTEST)
      end
      memory.pos, memory.expected, memory.left_at = ship.pos, vec(0, 0), nil
      world.sound("dock", ship.pos)
      boats.start_ticking(ship, "spuds_tick", memory)
      return true
    end,
    deactivate = function(_, _, memory) memory.since = nil end,

    ---@param ship Ship
    ---@param memory table
    pulse = function(ship, _, memory)
      for _, leg in ipairs(memory.since and LEGS or {}) do
        world.effect("ring", ship.pos + (vec(leg) * ship.radius):rotated(ship.heading), { size = 26 })
      end
    end,
  },
  signals = { spuds_tick = boats.each_tick("spuds_tick", hold) },
}
