-- A defence with a forced launch. There is no landing, leaving or passing traffic until it is over.
---@type MissionFile
return {
  title = "Trouble at the door",
  text = "A Guild pilot has had his bar bill, and is outside with his guns warm.",
  offer = { at = "bar", port = "haven", who = "control" },
  reward = 2000,
  stages = {
    {
      objective = "Stop the pilot from table nine",
      defeat = "m.debtor",
      traffic = false,
      spawn = { debtor = { ship = "tick", faction = "guild", ai = "fighter", near = "player", distance = 1200 } },
      radio = { { control = "We have opened the doors for you. We are closing them again now." } },
      start = function(m)
        m.debtor:set({ hostile = true, name = "Table Nine" })
        player.launch()
        player.allow({ landing = false, jumping = false, reason = "the doors stay shut until he has stopped" })
        world.music("music_combat")
      end,
    },
  },
}
