-- Chooses at most one chance encounter each time that the player enters a system.
local encounters = require("encounters")

local CHANCE = 0.25
local COOLDOWN = 720 -- s before the same one comes again, whether or not it was answered
local HOSTILE = -20 -- standing

---@return boolean
local function anywhere()
  return true
end

---@return boolean
local function has_port()
  return encounters.nearest_port() ~= nil
end

---@return boolean
local function can_fight()
  return player.ship.armed and world.standing("wreckers") <= HOSTILE
end

---@return boolean
local function is_lawless()
  return can_fight() and not encounters.is_sheltered()
end

---@param system string
---@return fun(): boolean
local function in_region_of(system)
  return function() return world.chart(world.system).region == world.chart(system).region end
end

local KINDS = {
  { id = "mayday", fits = has_port },
  { id = "false_mayday", fits = function() return is_lawless() and has_port() end },
  { id = "wreckers_toll", fits = is_lawless },
  { id = "runaway_pods", fits = anywhere },
  { id = "stolen_trader", fits = can_fight },
  { id = "falling_rock", fits = has_port },
  { id = "tug_wager", fits = function() return world.standing("salvors") > HOSTILE end },
  { id = "man_overboard", fits = anywhere },
  { id = "wound_up", fits = anywhere },
  { id = "live_freight", fits = anywhere },
  { id = "dropped_stitch", fits = anywhere },
  { id = "learner_plates", fits = in_region_of("alder") },
  { id = "hold_this", fits = in_region_of("cinder") },
  { id = "going_round", fits = in_region_of("meridian") },
  { id = "limpets", fits = function() return not encounters.is_sheltered() end },
}

---A pilot who has a deadline, a load on the line, or another mission's ships in this system, has enough to do.
---@return boolean
local function is_busy()
  if player.mission("tutorial") == "active" or player.time_left or #player.ship.tethers > 0 then
    return true
  end
  for _, ship in ipairs(player.ship:nearby({ range = 1e5, most = 100 })) do
    if ship.reserved then
      return true
    end
  end
  for _, kind in ipairs(KINDS) do
    if player.mission(kind.id) == "active" then
      return true
    end
  end
  return false
end

---@param due table<string, number> When each may next come.
---@return string?
local function choose(due)
  local ids = {}
  for _, kind in ipairs(KINDS) do
    if world.time >= (due[kind.id] or 0) and kind.fits() then
      ids[#ids + 1] = kind.id
    end
  end
  return ids[math.random(math.max(#ids, 1))]
end

---@type MissionFile
return {
  title = "Chance encounters",
  quiet = true,
  offer = { at = "auto", danger = true },
  setup = function(m) m.due = {} end,
  on = {
    -- A mission whose next stage begins on arrival has not yet made its ships, so the choice waits a moment.
    enter = function()
      campaign.encounter = nil
      mission.timer(0.01, "choose")
    end,
  },
  timers = {
    choose = function(m)
      local id = math.random() < CHANCE and not is_busy() and choose(m.due) or nil
      campaign.encounter = id
      if id then
        m.due[id] = world.time + COOLDOWN
      end
    end,
  },
}
