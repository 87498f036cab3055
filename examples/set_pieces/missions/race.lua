-- A race with a countdown. The controls are locked until the start.
local FINISH = vec(-600, -3200)

---@type MissionFile
return {
  title = "Once round the field",
  text = "A barge skipper says that he can beat you to the marker. He has been saying it since lunch.",
  offer = { at = "bar", port = "haven", who = "trader" },
  reward = 800,
  stages = {
    {
      spawn = { rival = { ship = "mule", name = "Slow Burn", near = "player", distance = 250 } },
      start = function(m)
        player.launch()
        player.lock_controls(true)
        m.count = 3
        mission.timer(1, "count")
      end,
      timers = {
        count = function(m)
          m.rival:say(m.count > 0 and tostring(m.count) or "Go!")
          m.count = m.count - 1
          if m.count < 0 then
            mission.next()
          else
            mission.timer(1, "count")
          end
        end,
      },
    },
    {
      objective = "Reach the marker first",
      visit = "alder",
      pos = FINISH,
      start = function(m)
        player.lock_controls(false)
        player.allow({ autopilot = false, reason = "that would be cheating" })
        m.rival:move_to(FINISH)
        mission.watch(m.rival, FINISH, 300)
      end,
      on = { near = function() mission.fail("The barge got there first. You will hear about it.") end },
    },
  },
}
