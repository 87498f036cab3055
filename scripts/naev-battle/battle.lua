--[[
<?xml version='1.0' encoding='utf8'?>
<event name="start_event">
 <trigger>none</trigger>
</event>
--]]
-- This is an event for Naev, which needs the header above and calls its handlers by their global names. It sets up the
-- counterpart of `battle` in dat/lib/benchmarks.lua: two hostile factions mixed in a disc, on the stock AI.

-- luacheck: read globals hook naev pilot player vec2, globals create begin_battle call_roll
---@diagnostic disable: undefined-global, undefined-field, lowercase-global

-- time_naev.sh rewrites this line.
local SHIPS = 1600
local SPACING, GOLDEN_ANGLE = 100, 2.399963
local CORES = { "Milspec Orion 3701 Core System", "Tricon Zephyr II Engine", "Unicorp D-4 Light Plating" }
local GUN, GUNS = "Laser Cannon MK1", 4

local fighters, second = {}, 0

---The player is put far away, so that nobody aims at it and the camera has nothing to show.
local function clear_the_system()
  pilot.toggleSpawn(false)
  pilot.clear()
  local own = player.pilot()
  own:setInvincible(true)
  own:setInvisible(true)
  own:setVel(vec2.new(0, 0))
  own:setPos(vec2.new(0, -60000))
end

---@param fighter any One of Naev's pilots.
local function equip(fighter)
  fighter:rmOutfit("all")
  fighter:rmOutfit("cores")
  for _, core in ipairs(CORES) do
    fighter:addOutfit(core)
  end
  fighter:addOutfit(GUN, GUNS)
  assert(#fighter:outfits() == #CORES + GUNS, "an outfit did not fit")
  fighter:setHealth(100, 100)
  fighter:setEnergy(100)
end

---@param fighter any One of Naev's pilots.
local function keep_in_the_fight(fighter)
  fighter:setNoDeath(true)
  fighter:setNoDisable(true)
  fighter:setNoJump(true)
  fighter:setNoLand(true)
  -- Distress calls stall Naev for seconds in a big battle, which would swamp the cost of the fighting.
  fighter:memory().distress = false
end

---Mends every ship once a game second, and logs the line that time_naev.sh reads.
function call_roll()
  local alive, hit = 0, 0
  for _, fighter in ipairs(fighters) do
    if fighter:exists() then
      local _, shield = fighter:health()
      alive, hit = alive + 1, hit + (shield < 99.9 and 1 or 0)
      fighter:setHealth(100, 100)
    end
  end
  warn(("BATTLE %d %d %d %d"):format(second, naev.ticks(), alive, hit))
  second = second + 1
  hook.timer(1000, "call_roll")
end

function begin_battle()
  clear_the_system()
  for i = 1, SHIPS do
    local radius, angle = SPACING * math.sqrt(i), i * GOLDEN_ANGLE
    local pos = vec2.new(radius * math.cos(angle), radius * math.sin(angle))
    fighters[i] = pilot.addRaw("Lancelot", "baddie_norun", pos, i % 2 == 0 and "Empire" or "Pirate")
    equip(fighters[i])
    keep_in_the_fight(fighters[i])
  end
  call_roll()
end

function create()
  hook.timer(100, "begin_battle")
end
