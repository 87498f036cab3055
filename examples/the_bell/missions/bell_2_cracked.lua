---@type MissionFile
return {
  title = "A cracked bell",
  offer = { at = "bar", port = "tern", after = { "bell_1_adrift" }, who = "verger" },
  text = "We can patch it with alloys, or hang it as it is and get used to the noise.",
  stages = {
    {
      talk = { { verger = "You found it. You choose." } },
      choices = { { text = "I'll fetch the alloys.", next = "mend" }, { text = "Hang it as it is.", next = "hang" } },
    },
    { id = "mend", visit = "verge" },
    { land = "verge_station" },
    {
      deliver = "tern",
      last = true,
      start = function()
        if not mission.load({ alloys = 2 }) then
          mission.fail("There was no room for the alloys.")
        end
      end,
      on = { finish = function() campaign.bell = "true" end },
    },
    { id = "hang", talk = { "It makes a sound like a dropped tray." }, start = function() campaign.bell = "flat" end },
  },
}
