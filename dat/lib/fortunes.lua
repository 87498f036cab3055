-- What happens in the Reach while the player is elsewhere. Each function is one scheduled event, and returns whether
-- it found anything to do. `missions/fortunes.lua` decides when they come.
local jobs = require("jobs")
local sites = require("sites")

local fortunes = {}

local LEAST_TAKEN = 300 -- cr. Nobody goes out for less.
local FRESH, LEFT = 720, 1800 -- s for which a new wreck, and a load that the player has handled, is let be
local MOST_UNCLAIMED = 9 -- There is no new battle while this many wrecks of old ones are lying about.
local NEAR = 2 -- jumps
local SCATTER = 330 -- m

-- In each, {} is the field's name, and then its system's.
local ACCIDENTS = {
  { tr_noop("Beacon blinks at {2}"), tr_noop("More ships have come out of the Dark in {}, at {}, and stopped.") },
  { tr_noop("Short cut at {2}"), tr_noop("Several pilots tried to go through {}, at {}. They are still in it.") },
  { tr_noop("Sale falls through at {2}"), tr_noop("The hulls have been put back in {}, at {}, for anyone to take.") },
}

-- In each text, {} is the system.
local BATTLES = {
  {
    headline = tr_noop("Convoy ambushed at {}"), wrecks = { "wreck_freighter", "wreck_gunboat", "wreck_courier" },
    text = tr_noop("Both sides claim to have won, and neither has been back to {} for its ships."),
  },
  {
    headline = tr_noop("Exercise at {}"), wrecks = { "wreck_gunboat", "wreck_gunboat", "wreck_launch" },
    text = tr_noop("The Guild says that its exercise at {} was very realistic. Tugs are invited to tidy up."),
  },
  {
    headline = tr_noop("Collision at {}"), wrecks = { "wreck_ferry", "wreck_yacht", "wreck_trawler" },
    text = tr_noop("Three ships met at {}, and each had right of way."),
  },
  {
    headline = tr_noop("Rescue fails at {}"), wrecks = { "wreck_survey", "wreck_tug", "wreck_tug" },
    text = tr_noop("A tug was sent to a survey ship at {}, and then a tug was sent to the tug."),
  },
}

---@param system string
---@return PortFacts?
local function yard_in(system)
  for _, id in ipairs(world.chart(system).ports) do
    local port = world.port(id)
    if port.salvage > 0 and not port.closed then
      return port
    end
  end
  return nil
end

---@param system string
---@return boolean
local function has_rival(system)
  for _, group in pairs(assert(world.def("systems", system)).traffic or {}) do
    if group.ai == "tug" then
      return true
    end
  end
  return false
end

---An accident adds a few wrecks to a field that has run down, or a new season brings back all of a field's rocks.
---@param rocky boolean
---@return boolean
function fortunes.refill(rocky)
  local fields = {}
  for _, field in ipairs(world.fields()) do
    fields[#fields + 1] = field.system ~= world.system and field.rocky == rocky and field or nil
  end
  if #fields == 0 then
    return false
  end
  local field = jobs.pick(fields)
  local system = world.chart(field.system).name
  assert(world.restock(field.system, field.id, rocky and field.total or math.random(3, 4)))
  if rocky then
    world.news(tr("Rocks in season at {}", system), tr("{}, at {}, has filled up again.", field.name, system))
  else
    local headline, text = table.unpack(jobs.pick(ACCIDENTS))
    world.news(tr(headline, field.name, system), tr(text, field.name, system))
  end
  return true
end

---Leaves new wrecks in a nearby system that has a yard. Returns that system's id, if it did.
---@return string?
function fortunes.battle()
  local unclaimed, systems = 0, {}
  for _, load in ipairs(world.adrift()) do
    unclaimed = unclaimed + (not load.handled and load.hull:find("^wreck_") and 1 or 0)
  end
  for system, jumps in pairs(world.jumps(world.system)) do
    systems[#systems + 1] = jumps > 0 and jumps <= NEAR and yard_in(system) and system or nil
  end
  if unclaimed >= MOST_UNCLAIMED or #systems == 0 then
    return nil
  end
  local battle, site = jobs.pick(BATTLES), { system = jobs.pick(systems), haul = math.random(2600, 3400) }
  sites.choose(site, assert(yard_in(site.system)).pos, 2 * SCATTER)
  for place, hull in ipairs(battle.wrecks) do
    local pos = site.pos + vec(SCATTER, 0):rotated(place * 360 / #battle.wrecks)
    local options = { system = site.system, pos = pos, heading = math.random(360), spin = math.random(-8, 8) }
    assert(world.spawn(hull, options):remember())
  end
  local name = world.chart(site.system).name
  world.news(tr(battle.headline, name), tr(battle.text, name))
  return site.system
end

---A rival takes the best load that has lain long enough. What the player has handled is safe where no rival is based.
---@return boolean
function fortunes.poach()
  local best, most = nil, LEAST_TAKEN
  for _, load in ipairs(world.adrift()) do
    local is_due = not load.ship and world.time > load.since + (load.handled and LEFT or FRESH)
    if is_due and load.worth > most and (not load.handled or has_rival(load.system)) then
      best, most = load, load.worth
    end
  end
  if not best then
    return false
  end
  assert(world.forget(best.serial))
  local system = world.chart(best.system).name
  world.news(tr("Vane Salvage calls at {}", system),
    best.handled and tr("It has lifted the {} that you left there, and says that there was no name on it.", best.name)
    or tr("It has lifted the {} there.", best.name))
  return true
end

---Sends a rival tug after the new wrecks in the player's system, unless one is based there.
function fortunes.send_rival()
  local yard = yard_in(world.system)
  for _, load in ipairs(yard and not has_rival(world.system) and world.adrift(world.system) or {}) do
    if yard and not load.handled then
      local pos = load.pos + (yard.pos - load.pos):unit():rotated(40) * 1400
      mission.release(world.spawn("capstan", {
        pos = pos, faction = "salvors", ai = "tug", tow_assist = true,
        memory = { home = pos, yard = yard.id, wait = 30, quota = 2 },
      }))
      return
    end
  end
end

return fortunes
