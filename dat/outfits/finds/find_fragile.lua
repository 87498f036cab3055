local loads = require("loads")

local SAFE_PULL = 45 -- m/s²
local CRACKING = 0.03 -- The condition that is lost each second at twice that pull.
local KNOCK = 0.05 -- The condition that a knock costs.
local RUINED = 0.2 -- Once this much is lost, nothing is left to break.

---@param load Ship
---@param memory table
---@param share number
local function crack(load, memory, share)
  memory.lost = (memory.lost or 0) + share
  load:damage(math.min(share * load.max_armour, load.armour / 2))
  world.effect("sparks", loads.place_of(load, "find_fragile"), { size = 25, colour = "#cfefff" })
  if memory.lost >= RUINED then
    loads.replace_find(load, "find_fragile", "find_spent")
    loads.announce(load, tr("A long tinkling noise comes up the line."))
  end
end

return {
  name = "Fragile fittings",
  kind = "find",
  description = "They crack under a hard pull or a knock. Thrust in short, soft bursts.",
  tone = "hazard",
  icon = "gfx/outfits/find_fragile.svg",
  price = 350,
  on = {
    ---@param load Ship
    ---@param memory table
    pulse = function(load, _, memory)
      local strain = loads.pull(load) / SAFE_PULL * world.fragility
      memory.gauge, memory.note = strain, strain > 1 and tr("Cracking") or nil
      if strain > 1 then
        crack(load, memory, math.min(strain - 1, 2) * CRACKING * loads.PULSE)
      end
    end,
    impact = function(load, e, memory)
      if loads.is_knock(e) then
        crack(load, memory, KNOCK * world.fragility)
      end
    end,
  },
}
