local loads = require("loads")

local BURNS_OUT = 260 -- m from its station
local STIFFNESS, DAMPING = 0.8, 1.2 -- m/s² for each metre that it is off station, and for each m/s

return {
  name = "Station-keepers",
  kind = "find",
  description = "Thrusters that hold the hull where it is. Pull harder than they do, and they burn out.",
  tone = "hazard",
  icon = "gfx/outfits/find_runaway.svg",
  obvious = true,
  signals = {
    ---@param data { force: number }
    ---@param memory table
    station_keeping = function(_, data, memory) memory.force = data.force end,
  },
  on = {
    ---@param load Ship
    ---@param memory { station: Vector?, force: number?, gauge: number? }
    pulse = function(load, _, memory)
      memory.station = memory.station or load.pos
      local off = load.pos - memory.station
      memory.gauge = 1 - off:length() / BURNS_OUT
      if memory.gauge <= 0 then
        load:remove_find("find_station_keeping")
        loads.announce(load, tr("The station-keepers burn out, one after another."))
      elseif off:length() > 3 then
        loads.drive(load, off * -STIFFNESS - load.vel * DAMPING, memory.force or load.mass * 10)
        for _, side in ipairs({ 35, -35 }) do
          local nozzle = load.pos + off:unit():rotated(side) * load.radius * 0.6
          world.effect("beam", nozzle, { to = nozzle + off:unit() * load.radius / 2, size = 110, colour = "#ff9440" })
        end
      end
    end,
  },
}
