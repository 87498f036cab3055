-- What a pirate decides to do about the player. missions/parley.lua speaks for the gang, and sends each pirate the
-- gang's word. A pirate that has had no word, as in a skirmish, uses none of this.
local flying = require("pirate_flying")
local lines = require("pirate_lines")

local plans = {}

---@class GangWord
---@field stance Stance
---@field surrendered? boolean
---@field no_quarter? boolean The player has fired on a ship that had surrendered.
---@field wary? boolean One of the gang has been hit by the player's load.
---@field scared_of? Ship What the gang is running from.
---@field scared_until? number
---@field prize? Ship A load that the player has given up, for this pirate to fetch.

---@class PirateMemory: Memory
---@field parley? boolean True has a mission's pirate deal with the player as traffic does, and false stops any pirate.
---@field word? GangWord
---@field word_at? number
---@field check_in_at? number
---@field prize? Ship
---@field contest_at? number When it began to pull against the player.
---@field wants_tug? boolean It has given up on the load until the tug is beaten.
---@field hooked_at? number When the player first harpooned it.
---@field struck_at? number When the player's load last hit it.
---@field run? Leg The leg of its attack run.
---@field run_at? number When that leg began, or the last run ended.
---@field load? Ship What the player is towing, or has just let go.
---@field load_at? number
---@field was_by_load? boolean
---@field whole? number Its shield and armour at its last thought.
---@field stood_off? boolean

local CHECK_IN = 5 -- s
local WORD_LASTS = 12 -- s. If the mission falls silent, the pirate must not wait on it for ever.
local INVOLVED = 2500 -- m. A pirate this near to the player does what the gang does.
local SAFE = 2200 -- m, from whatever it is running from
local PANIC = 3 -- s for which it pulls at a harpoon and forgets its guns
local DAZED = 3 -- s for which it drifts after a blow
local SHAKEN = 20 -- s for which a blow makes it readier to surrender
local HARD_BLOW = 30 -- points of damage between two thoughts
local REACH_TIME = 0.4 -- s. A load that is farther off than this cannot hit it before its next thought.
local THROWN = 15 -- s for which a load that has been let go is still the player's doing
local WITHIN_REACH = 900 -- m. From any farther off, it would rather run than surrender.

---The handler of the signal `parley_word`.
---@param ship Ship
---@param word GangWord
---@param memory PirateMemory
function plans.hear(ship, word, memory)
  local was = memory.word
  memory.word, memory.word_at = word, world.time
  memory.prize = word.prize or memory.prize
  -- Its next thought may be a quarter of a second away, which is time for two more shots.
  local holds_fire = word.stance ~= "fight" or word.surrendered
  if holds_fire and (not was or was.stance == "fight") and world.player and ship.target == world.player then
    flying.coast(ship)
  end
end

---Asks for the gang's word every few seconds. Returns the last word, while that holds and the player is in flight.
---@param ship Ship
---@param memory PirateMemory
---@return GangWord?
function plans.check_in(ship, memory)
  if memory.parley == false or ship.reserved and not memory.parley then
    return nil
  end
  if world.time >= (memory.check_in_at or 0) then
    memory.check_in_at = world.time + CHECK_IN
    world.signal("parley_check_in", { ship = ship })
  end
  return world.player and memory.word and world.time < memory.word_at + WORD_LASTS and memory.word or nil
end

---The player's ship. A pirate has no word unless that is in flight.
---@return Ship
local function players_ship()
  return world.player --[[@as Ship]]
end

---@param time number?
---@param seconds number
---@return boolean
local function within(time, seconds)
  return time ~= nil and world.time < time + seconds
end

---@param load Ship
---@param tug Ship
---@return Tether?
local function line_on(load, tug)
  for _, line in ipairs(load.tethers) do
    if line.a == tug and line.b == load then
      return line
    end
  end
  return nil
end

---@param ship Ship
---@param memory PirateMemory
---@param settings table<string, number>
---@return boolean
local function is_beaten(ship, memory, settings)
  local tug = players_ship()
  if memory.word.no_quarter or tug.disabled or ship:distance(tug) > WITHIN_REACH then
    return false
  end
  local line = line_on(ship, tug)
  if line and line.length <= settings.helpless_line and ship.thrust < tug.thrust then
    return true
  end
  if within(memory.struck_at, SHAKEN) then
    return ship.health < settings.struck_surrender_below
  elseif line then
    return ship.health < settings.hooked_surrender_below
  end
  return ship.enemy == tug and ship.health < math.min(settings.surrender_below, tug.health)
end

---Whether the first shock of a harpoon still has it pulling away. It is not surprised twice.
---@param ship Ship
---@param memory PirateMemory
---@return boolean
local function is_panicking(ship, memory)
  if not line_on(ship, players_ship()) then
    return false
  end
  if not memory.hooked_at then
    memory.hooked_at = world.time
    ship:say(lines.pick("hooked"))
  end
  return within(memory.hooked_at, PANIC)
end

---A ship that has come to attack the gang, and is not one of the player's own.
---@param ship Ship
---@param range number
---@return Ship?
local function find_patrol(ship, range)
  for _, other in ipairs(ship:nearby({ attitude = "hostile", disabled = false, range = range })) do
    local target = other.order == "attack" and other.target
    if target and target.faction == ship.faction and other ~= players_ship() and other.leader ~= players_ship() then
      return other
    end
  end
  return nil
end

---Does what the gang has decided, if that is anything but to fight. Returns whether it was.
---@param ship Ship
---@param memory PirateMemory
---@param settings table<string, number>
---@return boolean
local function hold_back(ship, memory, settings)
  local word, tug = assert(memory.word), players_ship()
  if word.scared_until and world.time < word.scared_until then
    flying.keep_away(ship, word.scared_of and word.scared_of.alive and word.scared_of or tug, SAFE)
    return true
  end
  local near = ship:distance(tug) < settings.hail_range
  local patrol = near and find_patrol(ship, settings.patrol_range)
  if patrol then
    world.signal("parley_alarm", { ship = ship, patrol = patrol })
  elseif word.stance == "fight" then
    return false
  elseif word.stance == "open" and near and not tug.arriving then
    world.signal("parley_hail", { ship = ship })
  end
  flying.shadow(ship, tug, settings.shadow_range)
  return true
end

---@param ship Ship
---@param memory PirateMemory
---@param settings table<string, number>
local function fight_player(ship, memory, settings)
  ship:let_go()
  if not hold_back(ship, memory, settings) then
    flying.attack_tug(ship, memory, settings, players_ship())
  end
end

---Notices a blow from the player's load, which no event tells a pilot of. A blow is a sudden loss of health with the
---load close by.
---@param ship Ship
---@param memory PirateMemory
local function feel_for_blow(ship, memory)
  local towed, whole = flying.load_of(players_ship()), ship.shield + ship.armour
  if towed then
    memory.load, memory.load_at = towed, world.time
  elseif memory.load and not within(memory.load_at, THROWN) then
    memory.load, memory.load_at = nil, nil
  end
  local load = memory.load
  if load and memory.was_by_load and (memory.whole or whole) - whole >= HARD_BLOW then
    memory.struck_at, memory.run, memory.run_at = world.time, nil, world.time
    world.signal("parley_struck", { ship = ship })
  end
  -- This is judged before the blow, since the load may not survive it.
  memory.was_by_load = load and load.alive
    and ship:distance(load) < ship.radius + load.radius + (ship.vel - load.vel):length() * REACH_TIME
  memory.whole = whole
end

---Deals with whatever the player has done to it. Returns whether that has settled what it does for now.
---@param ship Ship
---@param memory PirateMemory
---@param settings table<string, number>
---@param attacker Ship?
---@return boolean
function plans.react(ship, memory, settings, attacker)
  local word, tug = assert(memory.word), players_ship()
  feel_for_blow(ship, memory)
  if word.surrendered or within(memory.struck_at, DAZED) and not is_beaten(ship, memory, settings) then
    flying.heave_to(ship)
  elseif word.stance == "deal" then
    return false
  elseif word.stance == "fight" and is_beaten(ship, memory, settings) then
    flying.heave_to(ship)
    world.signal("parley_surrender", { ship = ship })
  elseif is_panicking(ship, memory) then
    flying.keep_away(ship, tug, SAFE)
  elseif attacker and attacker ~= tug then
    return false
  elseif attacker and word.stance ~= "fight" then
    -- A friend has called for help against the player, so the time for talk is past.
    world.signal("parley_provoked", { ship = ship })
  elseif attacker or (memory.run or line_on(ship, tug)) and not tug.disabled then
    fight_player(ship, memory, settings)
  else
    local gang_is_busy = word.stance == "hailing" or world.time < (word.scared_until or 0)
    return gang_is_busy and not memory.prize and ship:distance(tug) < INVOLVED and hold_back(ship, memory, settings)
  end
  return true
end

---Whether it has had enough of pulling against the player for its prize.
---@param ship Ship
---@param memory PirateMemory
---@param settings table<string, number>
---@return boolean
local function has_lost_tug_of_war(ship, memory, settings)
  local pulling = line_on(memory.prize, ship) ~= nil
  local began = memory.contest_at
  memory.contest_at = pulling and (began or world.time) or nil
  return began ~= nil and (not pulling or world.time > began + settings.tug_of_war)
end

---Takes over if the prize or the victim that it has picked is the player's. Returns whether it did.
---@param ship Ship
---@param memory PirateMemory
---@param settings table<string, number>
---@param victim Ship?
---@return boolean
function plans.take_on_player(ship, memory, settings, victim)
  local tug, prize, stance = players_ship(), memory.prize, memory.word.stance
  local is_players = prize ~= nil and line_on(prize, tug) ~= nil
  memory.wants_tug = memory.wants_tug and stance == "fight" and not tug.disabled and ship:distance(tug) < INVOLVED
  memory.contest_at = is_players and memory.contest_at or nil
  if stance == "deal" then
    memory.prize = not is_players and prize or nil
    if is_players then
      ship:let_go()
    end
    return false
  elseif not (is_players or victim == tug or memory.wants_tug) then
    return false
  elseif hold_back(ship, memory, settings) then
    memory.prize = nil
    return true
  elseif tug.disabled then
    return false
  end
  if is_players and not memory.wants_tug and has_lost_tug_of_war(ship, memory, settings) then
    memory.wants_tug = true
    ship:say(lines.pick("lost_tug_of_war"))
  end
  -- A rock on a line is a weapon, so the tug has to be dealt with before the rock can be stolen.
  if is_players and not memory.wants_tug and assert(prize).kind ~= "rock" then
    return false
  end
  memory.prize = nil
  ship:let_go()
  flying.attack_tug(ship, memory, settings, tug)
  return true
end

return plans
