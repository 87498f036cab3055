-- Offers a failed set piece again at once. `chapters` starts it.
local chapters = require("chapters")

---@type MissionFile
return {
  title = "Another try",
  quiet = true,
  offer = { at = "script", repeatable = true },
  setup = function() return campaign.retry_mission and {} or false end,
  stages = {
    {
      id = "ask",
      talk = function() return { campaign.retry_reason or tr("That went wrong, but nothing is lost yet.") } end,
      choices = {
        { text = "Try that part again.", next = "again" }, { text = "Leave it for now.", next = "leave" },
      },
    },
    {
      id = "again",
      start = function()
        chapters.try_again()
        mission.finish()
      end,
    },
    {
      id = "leave",
      start = function()
        if campaign.story_bar then
          mission.start("story_again")
        end
        mission.finish()
      end,
    },
  },
}
