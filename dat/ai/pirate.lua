local pilot = require("pilot")
local plans = require("pirate_plans")

local SPARE = { spare = true }

---Whether an armed enemy other than the tug is near enough to a load to defend it.
---@param ship Ship
---@param load Ship
---@param tug Ship
---@param range number
---@return boolean
local function guarded(ship, load, tug, range)
  for _, other in ipairs(load:nearby({ disabled = false, range = range })) do
    if other ~= tug and other.armed and ship:attitude(other) == "hostile" then
      return true
    end
  end
  return false
end

---An enemy's tow that nobody guards, and the nearest enemy with something to take. Either may be nil. The ship is
---ordered after the tow at once, and passes over it if that is refused, as it is after a lost tug of war.
---@param ship Ship
---@param home Point
---@param settings table<string, number>
---@return Ship?, Ship?
local function look_for_prey(ship, home, settings)
  local victim = nil
  for _, other in ipairs(ship:nearby({ attitude = "hostile", kind = "ship" })) do
    for _, line in ipairs(other.tethers) do
      local load = line.b
      local unguarded = load and line.a == other and load.disabled
        and not guarded(ship, load, other, settings.guard_range)
      if load and unguarded and ship:tow(load, home) then
        return load, nil
      end
    end
    if not victim and ship.room > 0 and other.loot > 0 then
      victim = other
    end
  end
  return nil, victim
end

---Whoever it must fight. A grudge outlasts the player's repairs, so an attacker that it has beaten is left alone until
---the pirate is hurt again.
---@param ship Ship
---@param memory table
---@param settings table<string, number>
---@return Ship?
local function find_attacker(ship, memory, settings)
  local enemy = ship.enemy
  if enemy and enemy.disabled then
    memory.beaten = enemy
  elseif memory.beaten and ship.health < memory.health then
    memory.beaten = nil
  end
  memory.health = memory.beaten and ship.health
  return enemy ~= memory.beaten and pilot.attacker(ship, settings.fight_range) or nil
end

---Goes after a tow or a cargo. `word` is what its gang has decided about the player, if it has a gang.
---@param ship Ship
---@param memory PirateMemory
---@param settings table<string, number>
---@param word GangWord?
local function plunder(ship, memory, settings, word)
  local victim = nil
  if not memory.prize then
    memory.prize, victim = look_for_prey(ship, pilot.home(ship, memory), settings)
  end
  if word and plans.take_on_player(ship, memory, settings, victim) then
    return
  end
  if memory.prize then
    if pilot.bring_home(ship, memory, memory.prize) then
      memory.prize = nil
    end
  elseif victim and victim.disabled then
    ship:board(victim)
  elseif victim then
    pilot.fight(ship, memory, victim, settings.flee_below, SPARE)
  else
    pilot.go_home(ship, memory)
  end
end

return {
  description = "Disables ships and robs them, and steals tows that nobody guards. It kills only by mistake.",
  settings = {
    flee_below = 0.3, guard_range = 900, fight_range = 700,
    hail_range = 1400, shadow_range = 750, patrol_range = 1300, wary_range = 650,
    surrender_below = 0.35, hooked_surrender_below = 0.5, struck_surrender_below = 0.65,
    helpless_line = 130, tug_of_war = 8,
  },
  signals = { parley_word = plans.hear },

  ---@param ship Ship
  ---@param memory PirateMemory
  ---@param settings table<string, number>
  think = function(ship, memory, settings)
    pilot.home(ship, memory)
    local word = plans.check_in(ship, memory)
    local attacker = find_attacker(ship, memory, settings)
    if word and attacker and ship:attitude(attacker) == "friendly" then
      attacker = nil
    end
    if word and plans.react(ship, memory, settings, attacker) then
      return
    end
    if attacker then
      ship:let_go()
      pilot.fight(ship, memory, attacker, settings.flee_below, SPARE)
    else
      plunder(ship, memory, settings, word)
    end
  end,
}
