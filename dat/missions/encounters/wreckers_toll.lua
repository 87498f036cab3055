local encounters = require("encounters")

local SHARE, LEAST, MOST = 0.04, 150, 2000 -- The toll, from the player's credits.
local TIME_TO_ARRIVE = 4 -- s
local PATIENCE = 25 -- s
local SHELTER = 1700 -- m from the player to where the mate wants to be

---@param m table
local function name_the_price(m)
  m.toll = math.max(LEAST, math.min(math.floor(player.credits * SHARE / 10) * 10, MOST))
  local choices = {
    { text = "Your friend looks as if he needs a tow.", next = "favour" },
    { text = "Come and get it.", next = "fight" },
  }
  if player.credits >= m.toll then
    table.insert(choices, 1, { text = tr("Pay {} cr.", m.toll), next = "pay" })
  end
  local demand = tr("This is a toll lane, as of about ten minutes ago, when my colleague's engine fell off. \z
    It's {} cr.", m.toll)
  mission.say({ { raider = demand } }, choices)
end

---@param m table
---@param e Event
local function fight_if_shot(m, e)
  if e.by == player.ship and (e.ship == m.raider or e.ship == m.mate) then
    mission.go("fight")
  end
end

---The mate is nobody's prize, however it ends.
---@param m table
local function both_leave(m)
  if m.mate then
    m.mate:repair()
  end
  encounters.disperse(m)
end

---@type MissionFile
return {
  title = "The Wreckers' toll",
  text = "Two Wreckers have set up a toll on the lane. Only one of them seems able to move.",
  offer = encounters.offer("wreckers_toll"),
  stages = {
    {
      id = "arrive",
      start = function() mission.timer(TIME_TO_ARRIVE, "arrived") end,
      timers = { arrived = function() mission.next() end },
    },
    {
      id = "challenge",
      objective = "Hail the toll collector before he loses patience, or run",
      keys = { "hail" },
      mark = { "m.raider" },
      -- They have no faction until it comes to a fight, so that neither patrols nor turrets start one.
      start = function(m)
        local here, bearing = encounters.break_journey(SHELTER, true)
        local post, beside = encounters.step(here, bearing, 550), encounters.step(here, bearing + 0.3, 600)
        m.raider = encounters.spawn({ ship = encounters.raider_hull(), name = "Toll collector", pos = post })
        m.mate = encounters.spawn({ ship = "tick", name = "His colleague", pos = beside, disabled = true })
        m.shelter = encounters.step(here, bearing, SHELTER)
        m.system = world.system
        player.ship:set_target(m.raider)
        player.tell("Toll collector: Stop there, please. We're Wreckers.", true)
        mission.timer(PATIENCE, "ignored")
      end,
      timers = { ignored = function() mission.go("fight") end },
      on = {
        attacked = fight_if_shot,
        hail = function(m, e)
          if e.ship == m.raider or e.ship == m.mate then
            name_the_price(m)
          end
        end,
      },
    },
    {
      id = "pay",
      start = function(m)
        player.pay(-m.toll)
        player.tell("Toll collector: Much obliged. We don't do receipts.")
        mission.finish()
      end,
    },
    {
      id = "favour",
      objective = "Tow his colleague to the marker, and stop him there",
      tow = "m.mate",
      system = "m.system",
      pos = "m.shelter",
      range = 350,
      deadline = 240,
      start = function() player.tell("Toll collector: Get him off the lane, and we'll call it quits.") end,
      on = { attacked = fight_if_shot },
    },
    {
      id = "quits",
      start = function()
        world.add_standing("wreckers", 3)
        player.tell("Toll collector: The jolt seems to have started him. No charge, and you never saw us.")
        mission.finish()
      end,
    },
    {
      id = "fight",
      objective = "Disable the toll collector, or run for a port",
      defeat = "m.raider",
      deadline = 240,
      start = function(m)
        encounters.start_fight(m.raider)
        player.tell("Toll collector: Then there's a surcharge.", true)
      end,
      on = { disabled = encounters.rob_if_beaten },
    },
  },
  on = encounters.tidy({
    land = function() mission.finish() end,
    leave = function() mission.finish() end,
    finish = both_leave,
    fail = both_leave,
    abort = both_leave,
  }),
}
