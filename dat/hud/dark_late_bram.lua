-- Bram's orders while he helps to move the Lamp House, and how hard he is pulling.
local MISSION = "story_10_two_lines"

return {
  order = 31,
  width = 230,

  ---@return Row[]?
  show = function()
    for _, mission in ipairs(player.mission(MISSION) == "active" and player.missions or {}) do
      local m = mission.m
      if mission.id == MISSION and m.order and m.bram.system == world.system then
        local line = m.bram.tethers[1]
        local share = line and line.tension / m.bram.thrust or 0
        local note = not line and tr("Coming") or m.order == "hold" and tr("Slack")
          or m.order == "brake" and (share > 0.1 and tr("Braking") or tr("Going round"))
          or share > 0.1 and tr("Pulling") or tr("Ready")
        return {
          { gauge = m.bram.name, value = share, note = note, tone = share > 0.1 and "good" or "accent" },
          { button = tr("Pull with me"), signal = "dark_late_bram", data = { order = "pull" } },
          { button = tr("Brake, and hold her"), signal = "dark_late_bram", data = { order = "brake" } },
          { button = tr("Go slack"), signal = "dark_late_bram", data = { order = "hold" } },
          { label = tr("Or hail him"), key = "hail", tone = "dim" },
        }
      end
    end
    return nil
  end,
}
