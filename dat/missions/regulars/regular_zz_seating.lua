-- A bar lists its offers in the order in which they were drawn, and a change in `campaign` has them drawn again. This
-- is never offered. It makes that change, which the regulars wait for, so that they are listed after the real work.
-- Offers are drawn in the order of their ids, so its id must come after theirs.
local regulars = require("regulars")

---@type MissionFile
return {
  title = "The regulars take their seats",
  quiet = true,
  unlisted = true,
  offer = { at = "bar", repeatable = true, when = function() return regulars.are_in(player.port) end },
  setup = function()
    campaign.regulars_port, campaign.regulars_until = player.port, world.time + world.rules.jobs.board_life
    -- The game draws again at once only if something has happened in the world. Nobody in port can see this.
    world.effect("sparks", { 0, 0 }, { size = 1 })
    return false
  end,
  stages = { { id = "seated", start = function() mission.finish() end } },
}
