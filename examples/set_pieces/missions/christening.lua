-- A typed answer. What the player types is shown with `verbatim`, so that it is never translated.
---@type MissionFile
return {
  title = "A name on the bow",
  text = "The sign painter has some blue left over.",
  offer = { at = "bar", port = "haven", who = "dockhand" },
  stages = {
    {
      start = function()
        mission.ask({ talk = { { dockhand = "What is she called, then?" } }, default = "Second Opinion" })
      end,
      on = {
        answer = function(m, e)
          m.name = verbatim(tostring(e.value))
          player.ship:set({ name = m.name })
          mission.next()
        end,
      },
    },
    { talk = function(m) return { { dockhand = tr("{}. Well, it's your ship.", m.name) } } end },
  },
}
