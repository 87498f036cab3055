local loads = require("loads")

-- The gauge runs from 0 to 1.
local KNOCK, SHOT = 0.6, 0.01 -- For a knock, and for each point of damage from a shot.
local SETTLING = 0.02 -- Each second.
local FUSE = 5 -- s
local BLAST = { share = 0.7, damage = 260, range = 420 }

---@param load Ship
---@param memory table
---@param amount number
local function jolt(load, memory, amount)
  if memory.fuse then
    return
  end
  memory.gauge = (memory.gauge or 0) + amount * world.fragility
  if memory.gauge >= 1 then
    memory.fuse = FUSE
    loads.announce(load, tr("Something in the magazine is fizzing. Let go, and get clear!"))
  end
end

return {
  name = "Live ammunition",
  kind = "find",
  description = "Two knocks, or a few shots, will set it off. Give everything a wide berth.",
  tone = "hazard",
  icon = "gfx/outfits/find_ammunition.svg",
  price = 600,
  on = {
    ---@param load Ship
    ---@param memory table
    pulse = function(load, _, memory)
      memory.explosive = true
      if memory.fuse then
        memory.fuse = memory.fuse - loads.PULSE
        memory.note = tr("{} s", math.ceil(memory.fuse))
        world.effect("sparks", loads.place_of(load, "find_ammunition"), { size = 40, colour = "#ffb040" })
        if memory.fuse <= 0 then
          loads.blow_up(load, "find_ammunition", BLAST)
        end
      else
        memory.gauge = math.max((memory.gauge or 0) - SETTLING * loads.PULSE, 0)
      end
    end,
    impact = function(load, e, memory)
      -- One crash is several impacts.
      if loads.is_knock(e) and world.time >= (memory.knocked_at or -math.huge) + 1 then
        memory.knocked_at = world.time
        jolt(load, memory, KNOCK)
      end
    end,
    hit = function(load, e, memory) jolt(load, memory, e.damage * SHOT) end,
  },
}
