-- Smuggling past a scan. The patrol pilot does the scanning, and factions/guild.lua says what it looks for.
---@type MissionFile
return {
  title = "Cough mixture",
  text = "Four tonnes for the Verge canteen. A Guild cutter works the far side of the station, and \z
    it will not believe the labels.",
  offer = { at = "bar", port = "haven", who = "drifter" },
  cargo = { moonshine = 4 },
  reward = 4000,
  stages = {
    {
      deliver = "verge_station",
      traffic = false,
      spawn = {
        cutter = {
          ship = "harrier", faction = "guild", ai = "patrol", system = "verge", pos = { 2600, 2600 },
          memory = { route = { { 2600, 2600 }, { 1400, 1300 } } },
        },
      },
      mark = { "m.cutter" },
    },
  },
  on = {
    scan = function(_, e)
      if e.ship == player.ship and e.contraband then
        e.by:say("That is not cough mixture.")
        mission.fail("The Guild has the cargo, and a new punch bowl.")
      end
    end,
  },
}
