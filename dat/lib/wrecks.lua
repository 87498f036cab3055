-- Makes each wreck of a kind different: its damage, its cargo, its hazard, what else is aboard, and its log.
local jobs = require("jobs")

local wrecks = {}

---The id of a find may be given without a leading "find_".
---@class WreckProfile
---@field prize? string The section where anything valuable is.
---@field hazards? table<string, string> The section for each hazard that the kind can have, by the id of its find.
---@field cargo? table<string, integer> The most tonnes of each commodity, of which it has one or none.
---@field rare? string An outfit that it may hold, by the id of its find.
---@field owners? string[] The factions whose papers it may have.
---@field logs string[] The last entries that its log may have. Half of all wrecks have a common one instead.

-- The chances for one wreck.
local HAZARD, CARGO, STRONGBOX, RARE, PAPERS, OWN_LOG = 0.55, 0.6, 0.15, 0.12, 0.3, 0.5
local WORST_CONDITION = 0.45
local COUPLING = { hulls = true, strength = 45000, stiffness = 30000, max_stretch = 2, damping = 1 }
local COUPLING_LENGTH = 24 -- m

-- Any ship might have written these.
local COMMON_LOGS = {
  tr_noop("The light on the panel has stopped flashing. So has the panel."),
  tr_noop("Have found the noise. Preferred not knowing."),
  tr_noop("The mate says that it always does this."),
  tr_noop("A tug is expected on Tuesday. They did not say which."),
  tr_noop("Voted to ration the biscuits. Vote taken with mouths full."),
  tr_noop("Turned it off and on again. It has taken to the first part."),
  tr_noop("The chart shows nothing here. We have hit it."),
  tr_noop("One bolt left over after the refit. Now know where it went."),
  tr_noop("Whoever finds this: the third step is loose."),
  tr_noop("Took the short cut. Would not recommend it to a friend."),
  tr_noop("The cat left by the first boat. We should have asked why."),
  tr_noop("Insurance renewed this morning. The owner has gone ashore, whistling."),
  tr_noop("Sent a distress call. Have been thanked for our patience."),
  tr_noop("The stars are very fine with the lights off."),
  tr_noop("Engineer reports good news and bad news. Has since withdrawn the first."),
  tr_noop("All well. Please disregard the previous page, and the smoke."),
  tr_noop("Leaving in the boats. The key is under the mat."),
  tr_noop("The spare is the same as the broken one in every respect."),
  tr_noop("Have been passed by the same rock twice."),
  tr_noop("If my sister asks, it was not the thing that she warned me about."),
  tr_noop("The alarm was keeping everyone awake, so we dealt with the alarm."),
  tr_noop("Making excellent time, though no longer forward."),
  tr_noop("The manual says to consult the manual."),
  tr_noop("Left a pie in the oven. It should be about done."),
}

---@param set table<string, any>
---@return string?
local function pick_key(set)
  local keys = {}
  for key in pairs(set) do
    keys[#keys + 1] = key
  end
  return #keys > 0 and jobs.pick(keys) or nil
end

---@param id string
---@return string
local function find_named(id)
  return world.def("outfits", "find_" .. id) and "find_" .. id or id
end

---@param wreck Ship
---@param profile WreckProfile
---@param years integer How long ago it was lost.
local function write_log(wreck, profile, years)
  wreck:add_find("find_log")
  local entry = tr("The {}, lost in {}. “{}”", jobs.ship_name(), verbatim(tostring(world.date.year - years)),
    jobs.pick(math.random() < OWN_LOG and profile.logs or COMMON_LOGS))
  wreck:signal("wreck_log", { entry = entry })
end

---@param wreck Ship
---@param profile WreckProfile
local function add_prizes(wreck, profile)
  local goods = math.random() < CARGO and pick_key(profile.cargo or {})
  if goods then
    wreck:add_cargo({ [goods] = math.random(math.ceil(profile.cargo[goods] / 3), profile.cargo[goods]) })
  end
  if profile.rare and math.random() < RARE then
    wreck:add_find(find_named(profile.rare), profile.prize)
  elseif math.random() < STRONGBOX then
    wreck:add_find("find_strongbox", profile.prize)
  end
  if profile.owners and math.random() < PAPERS then
    wreck:add_find("find_papers_" .. jobs.pick(profile.owners), profile.prize)
  end
end

---@param wreck Ship
---@param profile WreckProfile
---@param hazard? string
local function dress(wreck, profile, hazard)
  wreck:add({ armour = -wreck.max_armour * (1 - WORST_CONDITION) * math.random() ^ 1.5 })
  if hazard then
    wreck:add_find(find_named(hazard), (profile.hazards or {})[hazard])
  end
  write_log(wreck, profile, hazard == "survivors" and 0 or math.random(1, 60))
end

---A profile is read only when a wreck appears, and then only in part, so its mistakes are looked for as it loads.
---@param profile WreckProfile
---@param sections? table<string, table> Nil if some are inherited, and so not known yet.
local function check_profile(profile, sections)
  local FIELDS = {
    prize = "string", hazards = "table", cargo = "table", rare = "string", owners = "table", logs = "table",
  }
  for field, value in pairs(profile) do
    assert(FIELDS[field], ("unknown field '%s' in the wreck's profile"):format(field))
    assert(type(value) == FIELDS[field], ("'%s' in the wreck's profile must be a %s"):format(field, FIELDS[field]))
  end
  assert(profile.logs and #profile.logs > 0, "the wreck's profile needs at least one entry in 'logs'")
  if not sections then
    return
  end
  assert(not profile.prize or sections[profile.prize], ("the wreck has no section '%s'"):format(profile.prize))
  for hazard, section in pairs(profile.hazards or {}) do
    assert(sections[section], ("the wreck has no section '%s' for '%s'"):format(section, hazard))
  end
end

---Completes a wreck's definition with the handlers that make each one different as it appears. A mission's wreck is
---left as it is, unless the mission sends it the signal `wreck_dress`, with the `hazard` that it wants, if any.
---@param profile WreckProfile
---@param def table
---@return table
function wrecks.varied(profile, def)
  check_profile(profile, not def.based_on and (def.sections or {}) or nil)
  def.on, def.signals = def.on or {}, def.signals or {}
  local own_pulse = def.on.pulse
  def.on.pulse = function(wreck, e, memory)
    if not memory.dressed and not wreck.reserved and #wreck.finds == 0 then
      dress(wreck, profile, math.random() < HAZARD and pick_key(profile.hazards or {}) or nil)
      add_prizes(wreck, profile)
    end
    memory.dressed = true
    if own_pulse then
      own_pulse(wreck, e, memory)
    end
  end
  def.signals.wreck_dress = function(wreck, data) dress(wreck, profile, data.hazard) end
  return def
end

---Makes a string of barges behind one, each coupled to the one before. Returns them all, with the leader first.
---@param lead Ship
---@param count integer How many to add.
---@return Ship[]
function wrecks.couple(lead, count)
  local barges = { lead }
  local step = vec(-(2 * lead.radius + COUPLING_LENGTH), 0):rotated(lead.heading)
  for place = 1, count do
    barges[place + 1] = world.spawn("dumb_barge", {
      system = lead.system ~= "" and lead.system or nil, pos = lead.pos + step * place, heading = lead.heading,
      vel = lead.vel,
    })
    world.tether(barges[place], barges[place + 1], COUPLING)
  end
  lead:add_find("find_string")
  return barges
end

return wrecks
