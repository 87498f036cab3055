-- An event on a date. It starts by itself on the first day that `when` holds, wherever the player is.
---@type MissionFile
return {
  quiet = true,
  offer = {
    at = "auto",
    when = function() return world.date.month > 1 or world.date.day >= 6 end,
  },
  stages = {
    {
      start = function()
        world.news("The Guild bans water", tr("As of {}, it is to be regarded as a weak spirit.", world.date.text))
        world.change_faction("guild", { illegal = { "moonshine", "water" } })
        mission.finish()
      end,
    },
  },
}
