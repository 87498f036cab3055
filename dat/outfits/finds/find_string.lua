local loads = require("loads")

local MOST_BARGES = 12
local GRIP, MOST_FORCE = 0.9, 1400 -- The share of its sideways speed that a barge loses in a second, and kN.

---The couplings behind a barge, in order.
---@param lead Ship
---@return Tether[]
local function couplings_of(lead)
  local couplings, coupling = {}, loads.line_of(lead)
  while coupling and #couplings < MOST_BARGES do
    couplings[#couplings + 1] = coupling
    coupling = loads.line_of(assert(coupling.b))
  end
  return couplings
end

---A barge's side jets resist a skid, as a trailer's wheels do. So a string cuts corners, and straightens as it goes.
---Without them it would keep any swing for ever, and reach the berth broadside.
---@param coupling Tether
local function keep_in_track(coupling)
  local ahead, barge = assert(coupling.a), assert(coupling.b)
  local across = (ahead.pos - barge.pos):unit():rotated(90)
  loads.drive(barge, across * -barge.vel:dot(across) * GRIP, MOST_FORCE)
end

return {
  name = "Coupled barges",
  kind = "find",
  description = "The last barge cuts every corner, and a snatch can part a coupling. Turn wide.",
  tone = "hazard",
  icon = "gfx/outfits/find_string.svg",
  obvious = true,
  on = {
    ---@param load Ship
    ---@param memory table
    pulse = function(load, _, memory)
      local couplings, strain = couplings_of(load), nil
      for _, coupling in ipairs(couplings) do
        strain = math.max(strain or 0, coupling.tension / coupling.strength)
        if #load.tethers > 1 and not load.arriving then
          keep_in_track(coupling)
        end
      end
      memory.gauge, memory.note = strain, strain and tr("{}% strain", math.floor(100 * strain))
      if not strain then
        load:remove_find("find_string")
      end
    end,
  },
}
