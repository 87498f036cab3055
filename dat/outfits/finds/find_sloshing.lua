local loads = require("loads")

local RATE = 1.3 -- rad/s, so the liquid goes to and fro in about five seconds.
local DAMPING = 0.08
local SHARE, MOST_SHARE = 0.3, 0.45 -- Of the load's mass.
local FULL_FLOW = 50 -- m/s fills the gauge.
local HARDEST = 200 -- m/s². More is a collision or a script's doing, and is let pass.

return {
  name = "Slack tank",
  kind = "find",
  description = "What is in it keeps going when the hull stops. Change speed slowly, and early.",
  tone = "hazard",
  icon = "gfx/outfits/find_sloshing.svg",
  price = 200,
  on = {
    ---@param load Ship
    ---@param memory table
    pulse = function(load, _, memory)
      -- The liquid is a mass on a spring, which the hull's acceleration drives and which pushes back on the hull.
      local shift, flow, pushed = memory.shift or vec(0, 0), memory.flow or vec(0, 0), memory.pushed or vec(0, 0)
      local felt = (load.vel - (memory.vel or load.vel)) / loads.PULSE - pushed
      if load.arriving or felt:length() > HARDEST then
        felt = vec(0, 0)
      end
      local surge = shift * -(RATE ^ 2) - flow * (2 * DAMPING * RATE) - felt
      memory.flow = flow + surge * loads.PULSE
      memory.shift = shift + memory.flow * loads.PULSE
      memory.vel, memory.pushed = load.vel, surge * -math.min(SHARE * world.fragility, MOST_SHARE)
      memory.gauge = memory.flow:length() / FULL_FLOW
      if memory.pushed:length() > 0.1 then
        loads.drive(load, memory.pushed, math.huge)
      end
    end,
  },
}
