-- A stealthy tail. No goal says how to fly it, so `towline test` follows tests/tail.replay.
local TOO_NEAR, TOO_FAR = 350, 3500 -- m

---@param m table
---@param e Event
local function go_on_if_ferry(m, e)
  if e.ship == m.ferry then
    mission.next()
  end
end

---@type MissionFile
return {
  title = "Where does he go?",
  text = "The purser takes a ferry out every week, and comes back cheerful. Follow it, and do not be seen.",
  offer = { at = "bar", port = "haven", who = "dockhand" },
  reward = 3000,
  stages = {
    {
      objective = "Follow the ferry, no nearer than 350 m",
      spawn = { ferry = { ship = "coracle", name = "Purser's ferry", near = "player", distance = 900 } },
      start = function(m)
        m.ferry:travel("verge")
        mission.timer(1, "look")
      end,
      on = { arrive = go_on_if_ferry },
    },
    { objective = "The ferry has jumped. Follow it to Verge", visit = "verge" },
    {
      objective = "See where the ferry docks",
      start = function(m) m.ferry:travel("verge_station") end,
      on = { arrive = go_on_if_ferry },
    },
    { talk = { "He docks at the canteen. Through the window, you watch him hold up a card with a 7 on it." } },
  },
  timers = {
    look = function(m)
      local apart = player.ship:distance(m.ferry)
      if m.ferry.system == world.system and not player.ship.arriving and not player.ship.hidden then
        if apart < TOO_NEAR then
          m.ferry:say("Can I help you?")
          mission.fail("He saw you.")
        elseif apart > TOO_FAR then
          mission.fail("You lost him.")
        end
      end
      mission.timer(1, "look")
    end,
  },
}
