-- Sets a Dray against stock pirates with its gun, its line and a rock, and prints the table in docs/combat.md.
-- The scripted player has only a player's keys, sees the world 0.3 s late, and aims up to 5 degrees off.
local player = player --[[@as ScenarioPlayer]]

local FIGHTS = 10
local STEP, LAG = 0.1, 3 -- s between key presses, and steps of delay
local AIM_ERROR = 5 -- degrees
local TIME_LIMIT = 90 -- s
local ARENA = vec(0, 60000)
local GANGS = {
  { "1 Tick", { "tick" } },
  { "2 Ticks", { "tick", "tick" } },
  { "1 Magpie", { "magpie" } },
  { "Magpie and Tick", { "magpie", "tick" } },
  { "2 Magpies", { "magpie", "magpie" } },
  { "1 Jackdaw", { "jackdaw" } },
}

---@class Sight
---@field offset Vector From the tug to the nearest enemy.
---@field vel Vector The enemy's velocity, less the tug's.
---@field rock Vector? From the tug to the rock on its line.

---@param value number
---@param dead number
---@return integer
local function key(value, dead)
  return value > dead and 1 or value < -dead and -1 or 0
end

---The keys that point the nose at the lead marker, and fire when it is near. A person allows for their own delay.
---@param sight Sight
---@return Controls
local function aim(sight)
  local range = sight.offset:length()
  local lead = sight.offset + sight.vel * (range / 700 + LAG * STEP)
  local off = lead:rotated(-player.ship.heading):angle() + (2 * math.random() - 1) * AIM_ERROR
  return { turn = key(off, 6), fire = range < 420 and math.abs(off) < 15 }
end

---Adds the keys that bring the tug toward a velocity.
---@param keys Controls
---@param vel Vector
---@return Controls
local function move(keys, vel)
  local change = (vel - player.ship.vel):rotated(-player.ship.heading)
  keys.thrust, keys.strafe = key(change.x, 15), key(change.y, 15)
  return keys
end

---@param sight Sight
---@return Controls
local function gun(sight)
  local keys = aim(sight)
  keys.thrust = sight.offset:length() > 250 and keys.turn == 0 and 1 or 0
  return keys
end

---Harpoons whatever comes in reach, reels it in, and shoots at it meanwhile.
---@param sight Sight
---@return Controls
local function line(sight)
  local ship, keys = player.ship, gun(sight)
  if #ship.tethers > 0 then
    keys.winch, keys.thrust = 1, 0
  elseif sight.offset:length() < 280 then
    ship:harpoon()
  end
  return keys
end

---Gets behind the rock and waits, without a shot.
---@param sight Sight
---@return Controls
local function hide(sight)
  local post = sight.rock and sight.rock + (sight.rock - sight.offset):unit() * 200 or vec(0, 0)
  local keys = move(aim(sight), post:unit() * math.min(post:length() * 1.5, 150))
  keys.fire = false
  return keys
end

---Flies round the rock so that the two whirl, without a shot.
---@param sight Sight
---@return Controls
local function swung(sight)
  if not sight.rock then
    return {}
  end
  local off = sight.rock:rotated(110 - player.ship.heading):angle()
  return { turn = key(off, 6), thrust = 1 }
end

local TACTICS = {
  { name = "The gun", keys = gun },
  { name = "The gun, with an AI pilot's aim" },
  { name = "The line and the gun", keys = line },
  { name = "A rock, without moving", keys = function() return {} end, rock = "small_rock" },
  { name = "A rock, whirled blindly", keys = swung, rock = "small_rock" },
  { name = "A rock, kept in the way", keys = hide, rock = "small_rock" },
}

---Starts a fight in empty space, by refusing a gang's demand.
---@param hulls string[]
---@param rock_id string?
---@return Ship[] pirates, Ship? rock
local function stage(hulls, rock_id)
  game.new({ danger = true })
  assert(player.buy("grain", 10) and player.takeoff())
  local ship, pirates, bearing = player.ship, {}, math.random(360)
  ship:place({ pos = ARENA, vel = { 0, 0 }, heading = math.random(360) })
  local rock = rock_id and world.spawn(rock_id, { pos = ARENA + vec(200, 0):rotated(bearing + math.random(-90, 90)) })
  assert(not rock or ship:harpoon(rock))
  for place, hull in ipairs(hulls) do
    local pos = ARENA + vec(2000 + 200 * place, 0):rotated(bearing + math.random(-15, 15))
    pirates[place] = world.spawn(hull, { pos = pos, faction = "wreckers", ai = "pirate" })
  end
  while not campaign.parley_demand do
    sim.wait(0.25)
  end
  sim.wait(3)
  assert(player.hail(pirates[1]) and player.answer("refuse"))
  return pirates, rock
end

---The nearest pirate that is still a threat.
---@param pirates Ship[]
---@return Ship?
local function nearest_threat(pirates)
  local ship, best = player.ship, nil
  for _, pirate in ipairs(pirates) do
    local active = pirate.alive and not pirate.disabled and pirate:attitude(ship) == "hostile"
    if active and ship:distance(pirate) < (best and ship:distance(best) or 1800) then
      best = pirate
    end
  end
  return best
end

---Plays one fight. It is won if every pirate is knocked out, surrenders or runs, and the tug is not disabled.
---@param hulls string[]
---@param tactic table
---@return boolean won, number armour The share that the tug has left.
local function fight(hulls, tactic)
  local pirates, rock = stage(hulls, tactic.rock)
  local ship, seen = player.ship, {}
  for step = 1, TIME_LIMIT / STEP do
    local enemy = nearest_threat(pirates)
    if not ship.alive or ship.disabled or not enemy then
      return ship.alive and not ship.disabled, ship.armour / ship.max_armour
    end
    local on_line = ship.tethers[1] and ship.tethers[1].b
    if on_line and on_line ~= rock and nearest_threat({ on_line }) then
      enemy = on_line
    elseif on_line and on_line ~= rock then
      ship:let_go()
    end
    ship:set_target(enemy)
    local to_rock = rock and on_line == rock and rock.pos - ship.pos or nil
    seen[step] = { offset = enemy.pos - ship.pos, vel = enemy.vel - ship.vel, rock = to_rock }
    if tactic.keys then
      ship:control(tactic.keys(seen[math.max(step - LAG, 1)]))
    else
      ship:attack(enemy)
    end
    sim.wait(STEP)
  end
  return false, ship.armour / ship.max_armour
end

local heading, rule, totals = "| The Dray uses |", "|---|", {}
for _, gang in ipairs(GANGS) do
  heading, rule = heading .. " " .. gang[1] .. " |", rule .. "---|"
end
print(heading .. "\n" .. rule)
for place, tactic in ipairs(TACTICS) do
  local row = "| " .. tactic.name .. " |"
  for _, gang in ipairs(GANGS) do
    local wins, armour = 0, 0
    for _ = 1, FIGHTS do
      local won, left = fight(gang[2], tactic)
      wins, armour = wins + (won and 1 or 0), armour + left
    end
    row = ("%s %d (%.0f%%) |"):format(row, wins, 100 * armour / FIGHTS)
    totals[place] = (totals[place] or 0) + wins
  end
  print(row)
end
assert(math.min(totals[3], totals[6]) > math.max(totals[1], totals[2]), "the rope is no better than the gun")
print("\nrope_fights: ok")
