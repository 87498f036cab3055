local encounters = require("encounters")

local DISTANCE, LINE = 1300, 130 -- m
local GETAWAY = 9000 -- m
local TOO_CLOSE = 450 -- m from the player, at which the thief drops his prize

---@param m table
local function begin_theft(m)
  local here, bearing = encounters.break_journey(DISTANCE)
  local pos = encounters.step(here, bearing, DISTANCE)
  local away = encounters.clear_bearing(pos, bearing + math.pi / 2, 0, GETAWAY)
  m.trader = encounters.spawn({ ship = "mule", name = "Small Mercy", faction = "traders", pos = pos, disabled = true })
  -- He has no faction, or a patrol would do the player's job.
  local ahead = encounters.step(pos, away, LINE)
  m.raider = encounters.spawn({ ship = encounters.raider_hull(), name = "Thief", pos = ahead })
  world.tether(m.raider, m.trader)
  m.raider:tow(m.trader, encounters.step(pos, away, GETAWAY))
  mission.watch(player.ship, m.raider, TOO_CLOSE)
end

---The two go together, unless the thief is beaten.
---@param m table
local function carry_off(m)
  m.trader:repair()
  encounters.disperse(m)
end

---@type MissionFile
return {
  title = "Stolen with all hands",
  text = "This is the Small Mercy. A Wrecker has shot out my engine and is towing me away, with me in it. He says \z
    I'm salvage. I'm in the middle of my lunch!",
  offer = encounters.offer("stolen_trader", "trader"),
  standing = { traders = 3 },
  setup = function() return { reward = encounters.fee(1500) } end,
  stages = {
    {
      id = "chase",
      objective = "Catch the thief before he jumps with the trader",
      mark = { "m.raider" },
      deadline = 75,
      start = begin_theft,
      on = {
        near = function() mission.next() end,
        attacked = function(m, e)
          if e.ship == m.raider then
            mission.next()
          end
        end,
      },
    },
    {
      id = "fight",
      objective = "Disable the thief, and mind the trader",
      defeat = "m.raider",
      deadline = 240,
      start = function(m)
        for _, line in ipairs(m.raider.tethers) do
          if line.a == m.raider then
            line:cut()
          end
        end
        encounters.start_fight(m.raider)
        m.raider:set_faction(nil)
        m.raider:set({ hostile = true })
        player.tell("Thief: Find your own! First line on has the claim.", true)
      end,
      on = { disabled = encounters.rob_if_beaten },
    },
  },
  on = encounters.tidy({
    destroyed = function(m, e)
      if e.ship == m.trader then
        mission.fail("The trader broke up.")
      end
    end,
    land = function() mission.fail("The thief got away with her.") end,
    finish = function(m)
      player.tell("Small Mercy: We've got an engine going. Whatever is left of him is yours, and I hope you sell it.")
      carry_off(m)
    end,
    fail = carry_off,
    abort = carry_off,
  }),
}
