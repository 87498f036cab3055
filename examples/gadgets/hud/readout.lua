---@type HudFile
return {
  title = "Readout",
  place = "right",
  width = 210,
  show = function(ship)
    local target = ship.target
    local closing = target and (ship.vel - target.vel):dot((target.pos - ship.pos):unit())
    return {
      { label = "Date", value = world.date.text },
      closing and { label = "Closing at", value = tr("{} m/s", ui.number(closing)) },
      ship.hidden and { text = "Nobody can see you.", tone = "good" },
      player.has_outfit("fighter_bay") and { button = "Recall fighters", signal = "recall", data = { carrier = ship } },
    }
  end,
}
