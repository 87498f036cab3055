-- A world event: it starts by itself, and changes Tern for good.
---@type MissionFile
return {
  quiet = true,
  offer = { at = "auto", after = { "bell_2_cracked" } },
  stages = {
    {
      start = function()
        local flat = campaign.bell == "flat"
        world.news("Tern has a bell", flat and "Nobody on Tern oversleeps now." or "It can be heard from orbit.")
        local port = flat and { description = "The chapel bell is ringing. Nobody on Tern oversleeps now." }
          or { description = "The chapel bell is ringing. It can be heard from orbit." }
        world.change("alder", { planets = { tern = { port = port } } })
        campaign.bell_rung = true
        mission.finish()
      end,
    },
  },
}
