-- What the chance encounters in missions/encounters/ share. encounter_dispatch.lua chooses one as the player enters a
-- system, by setting `campaign.encounter` to its id.
local text = require("towline.text")
local tr, tr_noop = text.tr, text.tr_noop

local encounters = {}

local HOME = "alder"
local FEE_RISE = 0.15 -- For each jump from home.
local STOPPING_TIME = 1 / 3 -- s. A ship that is arriving from a jump has its velocity times this still to go.
local CLEARANCE = 450 -- m, from fields and ports
local BEARINGS = 12
local ASIDE = 0.25 -- radians
local ROBBERS_SHARE, MOST_ROBBED = 0.1, 4000

local CASUALTIES = {
  { tr_noop("Second Thoughts"),
    tr_noop("My drive made a noise like a dropped tray, and now it makes no noise at all.") },
  { tr_noop("Prompt Payment"), tr_noop("I've been adrift since Tuesday. Two ships have waved.") },
  { tr_noop("Aunt Winifred"), tr_noop("The fuel gauge says half. It turns out that it always says half.") },
  { tr_noop("Fair Copy"), tr_noop("My brother-in-law serviced the reactor. I don't want to talk about it.") },
  { tr_noop("Early Night"), tr_noop("I have the manual open at the right page, and the page says to get a tow.") },
}

---The offer of an encounter that comes when the dispatcher calls for it.
---@param id string
---@param who? string The character who hails. With none, it starts unasked.
---@return MissionFile.offer
function encounters.offer(id, who)
  return {
    at = who and "hail" or "auto",
    who = who,
    flying = true,
    danger = true,
    unhurried = true,
    repeatable = true,
    when = function() return campaign.encounter == id end,
  }
end

---Whether this is where new pilots fly, or somewhere else that the Guild keeps safe.
---@return boolean
function encounters.is_sheltered()
  local chart = world.chart(world.system)
  return chart.faction == "guild" or chart.region == world.chart(HOME).region
end

---@param near_home number Credits.
---@return integer
function encounters.fee(near_home)
  local jumps = world.jumps(HOME)[world.system] or 0
  return math.floor(near_home * (1 + FEE_RISE * jumps) / 50 + 0.5) * 50
end

---The nearest port in this system that is open to the player.
---@return PortFacts?
function encounters.nearest_port()
  local best, least = nil, math.huge
  for _, id in ipairs(world.chart(world.system).ports) do
    local port = world.port(id)
    local distance = player.ship:distance(port.pos)
    if not port.closed and distance < least then
      best, least = port, distance
    end
  end
  return best
end

---@param from Point
---@param to Point
---@return number radians
function encounters.bearing(from, to)
  return math.atan(to.y - from.y, to.x - from.x)
end

---@param from Point
---@param bearing number In radians.
---@param distance number
---@return Vector
function encounters.step(from, bearing, distance)
  return vec(from) + vec(math.cos(bearing), math.sin(bearing)) * distance
end

---@param bearing number In radians.
---@param speed number
---@return Vector
function encounters.velocity(bearing, speed)
  return encounters.step({ x = 0, y = 0 }, bearing, speed)
end

---@param point Point
---@return boolean
local function is_clear(point)
  for _, places in ipairs({ world.chart(world.system).fields, world.landmarks }) do
    for _, place in ipairs(places) do
      if (point.x - place.x) ^ 2 + (point.y - place.y) ^ 2 < ((place.radius or 0) + CLEARANCE) ^ 2 then
        return false
      end
    end
  end
  return true
end

---The bearing nearest to `wanted` on which the way from `start` to `finish` metres out misses every field and port.
---@param from Point
---@param wanted number In radians.
---@param start number
---@param finish number
---@return number
function encounters.clear_bearing(from, wanted, start, finish)
  for try = 1, BEARINGS do
    local bearing = wanted + (try // 2) * (try % 2 == 0 and 1 or -1) * 2 * math.pi / BEARINGS
    local clear = true
    for distance = start, finish, CLEARANCE do
      clear = clear and is_clear(encounters.step(from, bearing, distance))
    end
    if clear then
      return bearing
    end
  end
  return wanted
end

---Takes the player off the autopilot, which would otherwise fly straight past. Returns where the ship is, and a bearing
---from there that is clear for `reach` metres. That is inward, but to one side of a ship that coasts on.
---@param reach number
---@param stop? boolean Brake, if there is no load to be run down by.
---@return Vector here, number bearing
function encounters.break_journey(reach, stop)
  local ship = player.ship
  if player.autopilot then
    ship:hold()
    if not stop or #ship.tethers > 0 then
      ship:control({})
    end
  end
  local here = { x = ship.pos.x + ship.vel.x * STOPPING_TIME, y = ship.pos.y + ship.vel.y * STOPPING_TIME }
  local inward = encounters.bearing(here, { x = 0, y = 0 }) + (math.random(2) == 1 and ASIDE or -ASIDE)
  return here, encounters.clear_bearing(here, inward, CLEARANCE, reach)
end

---Makes one ship with a name of its own, exactly at `options.pos`.
---@param options FleetOptions
---@return Ship
function encounters.spawn(options)
  options.spread = 0
  return world.fleet(options)[1]
end

---Fills the gaps of a message whose arguments are all strings.
---@param message TextTable
---@return string
local function in_english(message)
  return (message[1]:gsub("{}", "%%s")):format(table.unpack(message, 2))
end

---Draws a distress call. The true and the false are worded alike.
---@param m table
---@param reward integer
---@param translatable? boolean Gives the title and text as results of `tr`, and not as English strings.
---@return Terms
function encounters.mayday(m, reward, translatable)
  local name, trouble = table.unpack(CASUALTIES[math.random(#CASUALTIES)])
  m.name = name
  local title = tr("Mayday: {}", name)
  local call = tr("Any tug, this is the {}. {} Can you get me to a port?", name, trouble)
  return {
    title = translatable and title or in_english(title),
    text = translatable and call or in_english(call),
    reward = reward,
  }
end

---A hull that the player's ship can beat.
---@return string
function encounters.raider_hull()
  local price = player.ship.price
  if encounters.is_sheltered() then
    return price < 200000 and "coracle" or "tick"
  end
  return price < 200000 and "tick" or price < 400000 and "shrike" or "magpie"
end

---@param raider Ship
function encounters.start_fight(raider)
  raider:set_faction("wreckers")
  raider:set_ai("fighter", { fearless = true })
  raider:set_target(player.ship)
  player.ship:set_target(raider)
end

---A handler for `disabled`. These raiders rob a beaten pilot and go, so losing to them is never the end of the game.
---@param m table
---@param e Event
function encounters.rob_if_beaten(m, e)
  if e.ship == player.ship and not m.raider.disabled then
    local taken = math.min(math.floor(player.credits * ROBBERS_SHARE), MOST_ROBBED)
    player.pay(-taken)
    mission.fail(tr("The Wrecker took {} cr from the cash box, and left.", taken))
  end
end

---Whatever still has power jumps out. What is adrift stays until the player leaves the system.
---@param m table
function encounters.disperse(m)
  for _, key in ipairs({ "raider", "mate", "trader", "rival" }) do
    if m[key] then
      m[key]:jump()
    end
  end
end

---Adds the handlers that clear an encounter away to its own, which take precedence.
---@param on table<string, fun(m: table, e: Event)>
---@return table<string, fun(m: table, e: Event)>
function encounters.tidy(on)
  on.leave = on.leave or function() mission.fail("You left it behind.") end
  for _, ending in ipairs({ "finish", "fail", "abort" }) do
    on[ending] = on[ending] or encounters.disperse
  end
  return on
end

return encounters
