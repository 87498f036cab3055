-- A wreck lies in one of a system's own sites, here or a jump away.
local jobs = require("jobs")
local tows = require("tows")

local WRECKS = {
  "wreck_yacht", "wreck_courier", "wreck_tug", "wreck_ferry", "wreck_trawler", "wreck_gunboat", "wreck_survey",
}

-- In each text, {1} is the site, {2} its system and {3} the yard.
local TEXTS = {
  tr_noop("The underwriters have traced a claim to {1}, at {2}. They would like to see it at {3}, and to be wrong."),
  tr_noop("Her master said that he knew {1}, at {2}, like the back of his hand. {3} wants what is left."),
  tr_noop("Two tugs have been out to {1}, at {2}, had a look, and remembered other work. Bring her to {3}."),
  tr_noop("She was last heard from in {1}, at {2}, asking which way was out. {3} will take her."),
}

---@param spot { radius: number, mass: number }
---@return string[]
local function wrecks_for(spot)
  local found = {}
  for _, id in ipairs(WRECKS) do
    local def = tows.wreck_def(id)
    found[#found + 1] = def.radius <= spot.radius and def.mass <= spot.mass and id or nil
  end
  return found
end

---@param chart Chart
---@return SiteFacts[]
local function usable_sites(chart)
  local found = {}
  for _, site in ipairs(chart.sites) do
    found[#found + 1] = site.spot and #wrecks_for(site.spot) > 0 and site or nil
  end
  return found
end

---The yard in the site's own system, if there is one, and otherwise the port that offers the job.
---@param chart Chart
---@return PortFacts
local function yard_for(chart)
  for _, id in ipairs(chart.ports) do
    local port = world.port(id)
    if tows.has_berth(port) and not port.closed and not port.tags.private then
      return port
    end
  end
  return jobs.here()
end

---@type MissionFile
return {
  offer = {
    at = "board", repeatable = true, chance = 0.8, rank = "journeyman",
    -- Two of these could want the same spot.
    when = function() return player.mission("job_site") ~= "active" end,
  },
  setup = function(m)
    local chart, jumps = jobs.find_system(0, 1, function(one) return #usable_sites(one) > 0 end)
    local port = chart and yard_for(chart)
    if not (chart and port and tows.has_berth(port)) then
      return false
    end
    local site = jobs.pick(usable_sites(chart))
    local spot = assert(site.spot)
    m.system, m.site, m.port, m.pos, m.heading = chart.id, site.id, port.id, spot.pos, spot.heading
    m.wreck = jobs.pick(wrecks_for(spot))
    local is_near = port.system == chart.id
    return tows.terms({
      system = chart.id, jumps = jumps, tow_jumps = is_near and 0 or 1, load = tows.wreck_def(m.wreck).mass,
      haul = jobs.distance(spot.pos, is_near and tows.goal_at(port.id) or { 0, 0 }), knack = 25, premium = 1.1,
    }, {
      title = tr("A wreck in {}", site.name),
      text = tr("{} {}", tr(jobs.pick(TEXTS), site.name, chart.name, port.name), site.advice),
    })
  end,
  stages = {
    {
      id = "hook", hook = "m.load", system = "m.system",
      start = function(m) m.load = tows.spawn_wreck(m, { heading = m.heading }) end,
    },
    { id = "tow", tow = "m.load", to = "m.port" },
  },
  on = tows.handlers({}, { calm = true }),
}
