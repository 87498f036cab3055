-- Leads the player back to the bar where a failed story mission is offered again.
---@type MissionFile
return {
  title = "Another try",
  text = "That went badly, but the job still wants doing.",
  offer = { at = "script", repeatable = true },
  setup = function(m) m.port = campaign.story_bar or "haven" end,
  stages = {
    {
      land = "m.port",
      start = function(m) mission.objective(tr("Ask again in the bar at {}", world.port(m.port).name)) end,
    },
  },
}
