-- A cutscene. A stage that has only `radio` ends when its last page has been shown.
---@type MissionFile
return {
  title = "Clearing the lane",
  text = "Control is about to blow up a hulk, and would like somebody to say afterwards that it went well.",
  offer = { at = "bar", port = "haven", who = "control" },
  reward = 200,
  stages = {
    {
      spawn = { hulk = { object = "hulk", pos = { 1400, 1500 } } },
      radio = { { control = "There she is. Everybody is well clear, I am told." }, { control = "Three, two..." } },
      start = function(m)
        player.launch()
        player.lock_controls(true)
        player.ship:set({ invulnerable = true })
        mission.camera(m.hulk, 700)
      end,
    },
    {
      radio = { { control = "...one. Well, it was a short fuse." } },
      start = function(m)
        mission.camera(m.hulk.pos, 1100)
        world.effect("ring", m.hulk, { size = 500, colour = "#ffd9a8" })
        m.hulk:damage(m.hulk.max_armour)
      end,
    },
  },
}
