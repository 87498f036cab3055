---@type MissionFile
return {
  title = "A stray boat",
  text = "A lifeboat has slipped its cradle. Put a line on it and bring it back.",
  offer = { at = "board", port = "haven" },
  reward = 900,
  stages = {
    { spawn = { boat = { object = "lifeboat", pos = { 900, -1200 } } }, hook = "m.boat" },
    {
      tow = "m.boat",
      to = "haven",
      start = function(m) player.tell(tr("The line is on the {}.", m.boat.name)) end,
    },
  },
}
