-- Lead freighters to another port. Wreckers are usually waiting in the last system.
local jobs = require("jobs")

local AMBUSH_CHANCE = 0.75
local AMBUSH_DISTANCE = 1900 -- m from the player
local STRAGGLING = 1800 -- m. From 2,500 they are left behind.
local MENDING = 15 -- s
local BONUS = 0.5 -- The share of the pay that is added if none is robbed or left behind.

local CONVOYS = {
  { hull = "mule", count = 1, raiders = { "tick" }, premium = 0.95,
    advice = tr_noop("One Tick has been seen on the route.") },
  { hull = "mule", count = 2, raiders = { "tick" }, premium = 1.05,
    advice = tr_noop("One Tick has been seen on the route.") },
  { hull = "mule", count = 3, raiders = { "tick", "tick" }, premium = 1.35,
    advice = tr_noop("Two Ticks work that route.") },
  { hull = "wherry", count = 2, raiders = { "magpie", "tick", "tick" }, premium = 2.4,
    advice = tr_noop("A Magpie and two Ticks work that route. Bring more than a tug.") },
}
local TEXTS = {
  tr_noop("The insurers will not cover the run to {} without an armed escort. They do not say how well armed."),
  tr_noop("The Guild has quoted for an escort to {}. The skippers read the quote, and came to this board."),
  tr_noop("A year's wages are going to {}, marked as turnips. Everybody knows about the turnips."),
  tr_noop("A new skipper is making her first run to {}. Her father is paying for this, and you are not to say so."),
  tr_noop("The last run to {} arrived on time and empty. The owners would like to try it the other way round."),
}

---@param m table
---@param ship Ship
---@return boolean
local function is_ward(m, ship)
  for _, ward in ipairs(m.convoy) do
    if ward == ship then
      return true
    end
  end
  return false
end

---@param m table
local function ambush(m)
  if player.ship.arriving then
    mission.timer(1, "ambush")
    return
  end
  local lair = jobs.toward(player.ship.pos, world.port(m.port).pos, AMBUSH_DISTANCE)
  m.attackers = {}
  for i, hull in ipairs(m.raiders) do
    m.attackers[i] = world.spawn(hull, { pos = jobs.around(lair, 200 * i), faction = "wreckers", ai = "pirate" })
  end
  m.raiders = nil
  player.tell("Wreckers ahead! Keep them from boarding the convoy.", true)
end

---@param m table
---@return Ship?
local function find_straggler(m)
  for _, ward in ipairs(m.convoy) do
    local adrift = ward.disabled and not jobs.line_between(player.ship, ward)
    if ward.alive and (adrift or ward:distance(player.ship) > STRAGGLING) and not player.ship.arriving then
      return ward
    end
  end
  return nil
end

---@param m table
local function count_heads(m)
  local straggler = find_straggler(m)
  if straggler and not m.straggling then
    player.tell(tr("{}: Wait for us! We cannot jump or land from back here.", straggler.name), true)
  end
  m.straggling = straggler ~= nil
  mission.objective(straggler and tr("Stay by the {}", straggler.name) or tr("Lead the convoy to {}", m.port_name))
  mission.timer(1, "count")
end

---Stragglers in this system make their own way in, at the cost of the bonus. Any others must be fetched.
---@param m table
local function land_without_them(m)
  for _, ward in ipairs(m.convoy) do
    if ward.alive and ward.system ~= world.system then
      mission.objective(tr("Go back to {} for the {}", world.chart(ward.system).name, ward.name))
      return
    end
  end
  jobs.tidy(m.convoy)
  m.no_bonus = true
  player.tell("The convoy limps in behind you, and does not mention a bonus.")
  mission.finish()
end

---@param m table
local function form_up(m)
  local port, names = world.port(assert(player.port)), {}
  m.convoy = {}
  while #m.convoy < m.count do
    local name = jobs.ship_name()
    if not names[name] then
      names[name] = true
      table.insert(m.convoy, world.fleet({
        ship = m.hull, name = name, faction = "traders", cargo = { textiles = 10 }, spread = 0,
        pos = { port.pos.x + 200 * (#m.convoy - 1), port.pos.y - 550 },
      })[1])
    end
  end
  count_heads(m)
end

---@type MissionFile
return {
  offer = { at = "board", repeatable = true, chance = 0.35 },
  standing = { traders = 1 },
  setup = function(m)
    local convoy = jobs.pick(CONVOYS)
    local port, jumps = jobs.find_port(1, 2, jobs.fears_wreckers)
    if not port or not jobs.fears_wreckers(jobs.here()) then
      return false
    end
    m.port, m.port_name, m.system, m.hull, m.count = port.id, port.name, port.system, convoy.hull, convoy.count
    m.raiders = math.random() < AMBUSH_CHANCE and convoy.raiders or nil
    return jobs.terms({ system = port.system, jumps = jumps, by_hand = 15, premium = convoy.premium, slack = 1.3 }, {
      title = convoy.count == 1 and tr("Escort to {}", port.name) or tr("Convoy to {}", port.name),
      text = tr("{} {} There is half as much again if none is robbed or left behind.",
        tr(jobs.pick(TEXTS), port.name), convoy.advice),
    })
  end,
  stages = { { escort = "m.convoy", to = "m.port", start = form_up } },
  timers = {
    ambush = function(m) if m.raiders and world.system == m.system then ambush(m) end end,
    count = count_heads,
    mend = function(m)
      for _, ward in ipairs(m.convoy) do
        if ward.disabled then
          ward:repair()
          player.tell(tr("{}: We have power again. Lead on.", ward.name))
        end
      end
    end,
  },
  on = {
    enter = function() mission.timer(1, "ambush") end,
    disabled = function(m, e)
      if is_ward(m, e.ship) then
        player.tell(tr("{}: We have lost power. Keep them off while we mend it!", e.ship.name), true)
        m.straggling = true
        mission.timer(MENDING, "mend")
      end
    end,
    board = function(m, e)
      if is_ward(m, e.ship) then
        m.no_bonus = true
        player.tell(tr("{}: They have been through the hold. There goes your bonus.", e.ship.name), true)
      end
    end,
    finish = function(m)
      if not m.no_bonus then
        local bonus = math.floor(mission.reward * BONUS)
        player.pay(bonus)
        player.tell(tr("Nothing is missing, so the owners add {} cr.", bonus))
      end
    end,
    land = function(m, e) if e.port == m.port and m.straggling then land_without_them(m) end end,
    abort = jobs.tidy,
  },
}
