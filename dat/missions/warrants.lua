-- Issues a warrant when the player disposes of a stolen ship, and takes restitution from tabs/warrants.lua.
local warrants = require("warrants")

---@param warrant Warrant
local function post_news(warrant)
  if warrant.thefts == 1 then
    world.news(tr("Warrant over stolen {}", warrant.ship),
      tr("{} wants {} cr from {}, and has engaged bailiffs. The crew would also like their sandwiches back.",
        warrant.name, warrant.debt, verbatim(player.name)))
  else
    world.news(tr("Another ship stolen: {}", warrant.ship),
      tr("That makes {}. {} now wants {} cr from {}, and has had a rubber stamp made.", warrant.thefts, warrant.name,
        warrant.debt, verbatim(player.name)))
  end
end

---@param e Event
local function on_salvage(_, e)
  if not warrants.is_theft(e) then
    return
  end
  local warrant = warrants.issue(e)
  warrants.withhold_goodwill()
  post_news(warrant)
  player.tell(tr("{} has a warrant out for you. Pay {} cr under Warrants in any port, or expect bailiffs.",
    warrant.name, warrant.debt), true)
end

---@type MissionFile
return {
  title = "Warrants",
  quiet = true,
  unlisted = true,
  offer = { at = "auto" },
  on = {
    salvage = on_salvage,
    land = warrants.withhold_goodwill,
    takeoff = warrants.withhold_goodwill,
    enter = warrants.withhold_goodwill,
  },
  signals = {
    warrant_pay = function(_, data)
      if player.port and type(data.faction) == "string" then
        warrants.collect(data.faction)
      end
    end,
  },
}
