local story = require("story")

local STORE = { x = -100, y = 1900 }
local RUN = 7000 -- m
local SPEED = 85 -- m/s. A Dray needs about 400 m of steady pulling to take this off her.
local STOPPED = 15 -- m/s

---@param m table
local function launch(m)
  m.store = world.spawn("story_fuel_store", { system = "meridian", pos = STORE })
  m.liner = world.spawn({ based_on = "halcyon", name = "Punctual", armour = 4000, price = 0 }, {
    system = "meridian", pos = { STORE.x + RUN, STORE.y }, vel = { -SPEED, 0 }, heading = 180, disabled = true,
  })
end

---@param m table
local function call_the_range(m)
  local speed = story.speed(m.liner)
  if not m.liner.alive then
    mission.fail("The liner broke up. Her boats got clear.")
  elseif not story.line_on(m.liner) then
    local gap = m.liner:distance(m.store) - m.liner.radius - m.store.radius
    local closing = gap < math.huge and m.liner.vel.x < -1 and m.liner.pos.x > m.store.pos.x
    mission.objective(closing and tr("Get behind the liner and harpoon her: {} s left",
      math.floor(gap / speed + 0.5)) or nil)
  elseif speed > STOPPED then
    mission.objective(tr("Pull against her way until she stops: {} m/s", math.floor(speed + 0.5)))
  else
    mission.next()
  end
end

---@type MissionFile
return story.chapter("meridian_exchange", {
  title = "The Punctual is early",
  text = "A liner has come out of the jump with dead engines, and is heading for the Exchange's fuel store. Harpoon \z
    her from behind and pull until she stops.",
  reward = 9000,
  load = 1750,
  standing = { traders = 8, guild = 4 },
  offer = {
    after = { "story_03_the_log" },
    talk = {
      { control = "Who has a tug? The liner Punctual was in the jump when it blinked. She's out, with no engines and \z
        six hundred aboard, and she's pointing at our fuel store." },
      { control = "You'll have a bit over a minute from the moment you undock. Don't meet her head on." },
      { control = "Go past, come round behind and match her speed. Then put a line on and pull the other way, and \z
        keep pulling." },
    },
  },
  stages = {
    story.ticking(call_the_range, {
      id = "catch", objective = "Harpoon the liner and stop her", mark = { "m.liner" }, start = launch,
      on = {
        parted = function(m, e)
          if e.target == m.liner then
            player.tell("The line has parted. Match her speed and try again.", true)
          end
        end,
        impact = function(m, e)
          if e.ship == m.liner and e.target == m.store then
            mission.fail("She hit the fuel store.")
          end
        end,
      },
    }),
    {
      id = "berth", objective = "Tow the Punctual to Meridian Exchange", tow = "m.liner", to = "meridian_exchange",
      talk = {
        { tolliver = "Purser Tolliver, of the Punctual. The captain thanks you, and will do so himself when we have \z
          got his hands off the rail. Might we trouble you as far as the dock?" },
      },
    },
    {
      id = "purser",
      talk = {
        "Six hundred people file off. One of them complains that the soup was spilled.",
        { tolliver = "We were in there for eleven seconds, and I happened to be at a window. I should like to tell \z
          somebody who won't write it down. Would you join me in the bar?" },
      },
      start = function()
        world.news("Liner stopped by tug", "The Punctual reached Meridian on the end of a rope, four minutes early. \z
          The Lamplighters have examined the beacon and found no fault.")
      end,
    },
  },
})
