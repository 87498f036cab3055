-- A world event: it starts by itself, and changes Tern for good.
---@type MissionFile
return {
  quiet = true,
  offer = { at = "auto", after = { "bell_2_cracked" } },
  stages = {
    {
      start = function()
        local note = campaign.bell == "flat" and "Nobody on Tern oversleeps now." or "It can be heard from orbit."
        world.news("Tern has a bell", note)
        local port = { description = "The chapel bell is ringing. " .. note }
        world.change("alder", { planets = { tern = { port = port } } })
        campaign.bell_rung = true
        mission.finish()
      end,
    },
  },
}
