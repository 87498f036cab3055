local encounters = require("encounters")

local POD = { based_on = "cargo_pod", name = "Runaway pod", mass = 35, armour = 600 }
local PODS, COUPLING = 5, 45 -- m between them
local SPEED = 75 -- m/s
local TRADER_AT, TRAIN_AT = 700, 1000 -- m from the player
local RUN = 4000 -- m of clear space for the chase

---@param m table
local function let_them_go(m)
  local here, bearing = encounters.break_journey(RUN)
  local vel = encounters.velocity(bearing, SPEED)
  m.system, m.berth, m.pods = world.system, encounters.step(here, bearing, TRADER_AT), {}
  local beside = encounters.step(m.berth, bearing + math.pi / 2, 420)
  m.trader = encounters.spawn({ ship = "mule", name = "Long Division", faction = "traders", pos = beside })
  for i = 1, PODS do
    m.pods[i] = world.spawn(POD, { pos = encounters.step(here, bearing, TRAIN_AT + i * COUPLING), vel = vel })
    if i > 1 then
      world.tether(m.pods[i - 1], m.pods[i])
    end
  end
  m.handle = m.pods[1]
end

---@param m table
---@param ship Ship
---@return boolean
local function is_pod(m, ship)
  for _, pod in ipairs(m.pods) do
    if pod == ship then
      return true
    end
  end
  return false
end

---@type MissionFile
return {
  title = "Runaway pods",
  text = "My coupling's sheared, and five pods of wedding crockery are leaving the system without me. Catch the \z
    string and bring it back, would you? Gently, if there's a choice.",
  offer = encounters.offer("runaway_pods", "trader"),
  deadline = 240,
  standing = { traders = 2 },
  setup = function() return { reward = encounters.fee(1400) } end,
  stages = {
    {
      id = "chase",
      objective = "Match speed with the pods, and put a line on one",
      mark = { "m.handle" },
      start = let_them_go,
      on = {
        tether = function(m, e)
          if e.ship == player.ship and is_pod(m, e.target) then
            m.handle = e.target
            mission.next()
          end
        end,
      },
    },
    {
      id = "return",
      objective = "Tow the pods back to the marker, and stop them there",
      tow = "m.handle",
      system = "m.system",
      pos = "m.berth",
      range = 350,
      start = function() player.tell("Long Division: You have them! Mind the far end, it cracks like a whip.") end,
    },
  },
  on = encounters.tidy({
    destroyed = function(m, e)
      if is_pod(m, e.ship) then
        mission.fail("That was the soup plates.")
      end
    end,
    finish = function(m)
      player.tell("Long Division: One gravy boat chipped. Nobody likes the groom anyway.")
      for _, pod in ipairs(m.pods) do
        world.remove(pod)
      end
      encounters.disperse(m)
    end,
  }),
}
