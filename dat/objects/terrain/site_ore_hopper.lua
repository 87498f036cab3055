-- This is a funnel that is open to -x. Its mouth is 345 m wide at (-160, 0), and its throat is 105 m wide at (60, 0).
local THROAT = 110 -- m from its middle, within which it swallows ore

return {
  name = "Ore hopper",
  kind = "structure",
  radius = 210,
  friction = 0.15,
  sprite = "gfx/objects/site_ore_hopper.svg",
  shape = {
    { 0.295, 0 }, { 0.295, 0.248 }, { -0.095, 0.419 }, { -0.762, 0.819 }, { -0.848, 0.905 },
    { -0.81, 0.981 }, { -0.695, 0.995 }, { 0.095, 0.657 }, { 0.571, 0.495 }, { 0.762, 0.381 },
    { 0.848, 0.21 }, { 0.848, -0.21 }, { 0.762, -0.381 }, { 0.571, -0.495 }, { 0.095, -0.657 },
    { -0.695, -0.995 }, { -0.81, -0.981 }, { -0.848, -0.905 }, { -0.762, -0.819 }, { -0.095, -0.419 },
    { 0.295, -0.248 },
  },
  on = {
    ---@param hopper Ship
    pulse = function(hopper)
      local lump = hopper:nearest({ kind = "rock", range = THROAT })
      if lump and lump.hull == "site_ore_lump" and #lump.tethers == 0 then
        world.effect("sparks", lump.pos, { size = 50, colour = "#ffb050" })
        world.remove(lump)
      end
    end,
  },
}
