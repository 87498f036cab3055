local loads = require("loads")

local GRIP = 14000 -- kN, sideways
local RESPONSE = 0.4 -- s in which the pad takes out a slip
local AHEAD = 0.6 -- The cosine of the widest angle off the nose at which a load is on the pad.
local CONTACT_TIME = 1.5 -- s for which a load that has touched the pad counts as on it, while it stays ahead

---Gives two ships equal and opposite impulses that take away this much of the velocity of one relative to the other.
---@param ship Ship
---@param load Ship
---@param relative Vector
---@param most number kN·s
local function soak_up(ship, load, relative, most)
  local size = math.min(relative:length() / (1 / ship.mass + 1 / load.mass), most)
  load:push(relative:unit() * -size)
  ship:push(relative:unit() * size)
end

return {
  name = "Push bumper",
  kind = "gear",
  description = "A deep pad on the nose. Meet a load to shove it or stop it, at up to 100 m/s, with no bounce or harm.",
  price = 4000,
  sold_at = { "tow_gear", "chandler" },
  mass = 4,
  padding = 60,
  on = {
    ---@param ship Ship
    ---@param e Event
    ---@param memory table
    impact = function(ship, e, memory)
      local load = e.target
      if load.alive and load.disabled and not load.fixed then
        soak_up(ship, load, load.vel - ship.vel, math.huge)
        memory.load, memory.gap, memory.touched_at = load, ship:distance(load), world.time
      end
    end,

    ---@param ship Ship
    ---@param memory table
    pulse = function(ship, _, memory)
      local load = memory.load
      if not load then
        return
      end
      local toward = (load.pos - ship.pos):unit()
      local is_ahead = toward:dot(vec(1, 0):rotated(ship.heading)) > AHEAD
      memory.touched_at = ship:distance(load) < memory.gap + 6 and world.time or memory.touched_at
      if not load.alive or not is_ahead or world.time > memory.touched_at + CONTACT_TIME then
        memory.load = nil
      elseif memory.touched_at == world.time then
        local relative = load.vel - ship.vel
        soak_up(ship, load, (relative - toward * relative:dot(toward)) * (loads.PULSE / RESPONSE), GRIP * loads.PULSE)
        loads.twist(load, loads.within(loads.torque_for(load, -load.spin / RESPONSE), GRIP * ship.radius))
      end
    end,
  },
}
