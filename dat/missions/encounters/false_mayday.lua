-- It reads as a true mayday does, but the fee is too good and the casualty has guns.
local encounters = require("encounters")

local DISTANCE = 1200 -- m

---@type MissionFile
return {
  offer = encounters.offer("false_mayday", "drifter"),
  deadline = 420,
  standing = { guild = 2 },
  setup = function(m) return encounters.mayday(m, encounters.fee(1900), true) end,
  stages = {
    {
      id = "hook",
      objective = "Put a line on the drifting ship",
      hook = "m.raider",
      start = function(m)
        local here, bearing = encounters.break_journey(DISTANCE)
        local pos = encounters.step(here, bearing, DISTANCE)
        m.raider = encounters.spawn({ ship = encounters.raider_hull(), name = m.name, pos = pos, disabled = true })
      end,
      on = {
        attacked = function(m, e)
          if e.ship == m.raider and e.by == player.ship then
            mission.next()
          end
        end,
      },
    },
    {
      id = "fight",
      objective = "It is a Wrecker. Disable it, or run for a port",
      defeat = "m.raider",
      start = function(m)
        m.raider:repair()
        encounters.start_fight(m.raider)
        player.tell(tr("{}: Would you look at that, it's started. Now, about your cash box.", m.name), true)
      end,
      on = { disabled = encounters.rob_if_beaten, land = function() mission.fail("There never was a fee.") end },
    },
  },
  on = encounters.tidy({
    finish = function() player.tell("The Guild's bounty on that pilot comes to just the fee that he promised.") end,
  }),
}
