-- A shop that unlocks: see outfits/members_winch.lua. One reply is shown only to a pilot who can pay.
local FEE = 500

---@type MissionFile
return {
  title = "The Tug Club",
  text = "It has a tie, a dinner, and a shelf at the chandler's that the public does not see.",
  offer = { at = "bar", port = "haven", who = "dockhand" },
  stages = {
    {
      talk = function()
        local name = verbatim(player.name)
        return { { dockhand = tr("{}, is it? It is {} credits, or you can do us a favour.", name, FEE) } }
      end,
      choices = {
        { text = "I'll pay.", next = "paid", when = function() return player.credits >= FEE end },
        { text = "What favour?", next = "favour" },
      },
    },
    { id = "paid", last = true, talk = { "The tie is brown." }, start = function() player.pay(-FEE) end },
    { id = "favour", objective = "Take the minutes to the treasurer on Tern", land = "tern" },
  },
}
