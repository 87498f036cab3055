-- Shows each lesson once, when it is first needed. `campaign.lesson` is the id of the one that is on the screen.
local lessons = require("lessons")

local LOOK = 0.5 -- s
local SHOWN = 14 -- s

---@param m table
local function look(m)
  mission.timer(LOOK, "look")
  if m.until_time and world.time < m.until_time then
    return
  elseif m.until_time then
    campaign.lesson, m.until_time = nil, nil
  end
  if player.port or not player.ship.alive or player.ship.arriving or player.mission("tutorial") == "active" then
    return
  end
  for _, lesson in ipairs(lessons) do
    if not m.taught[lesson.id] and lesson.is_due(player.ship) then
      campaign.lesson, m.until_time, m.taught[lesson.id] = lesson.id, world.time + SHOWN, true
      return
    end
  end
end

---@type MissionFile
return {
  quiet = true,
  unlisted = true,
  offer = { at = "auto", tutorial = true },
  stages = {
    {
      id = "teach",
      start = function(m)
        m.taught = {}
        look(m)
      end,
      timers = { look = look },
    },
  },
}
