-- Lets a system's file draw each site in a frame of its own, and gives the system its region's scenery.
local checks = require("plan_checks")

local reach = {}

---A site as it is drawn. Every position, velocity and heading inside it is in the site's own frame, whose origin is the
---site's centre and whose +x points at the middle of the system, before `turn` is added.
---@class SitePlan
---@field name string
---@field description string
---@field advice string
---@field bearing number Degrees from the middle of the system.
---@field distance number Metres from there.
---@field turn? number
---@field radius number
---@field hard? boolean
---@field structures? any[][] Each is `{ object, x, y, heading }`.
---@field loads? any[][] Each is `{ object, x, y, heading, spin }`.
---@field wells? table[]
---@field currents? table[]
---@field heat? table[]
---@field fog? table[]
---@field spot? table
---@field scenery? string[] Objects to see behind it, in place of its region's.

local SITE_FIELDS = { "name", "description", "advice", "radius", "hard" }
local PLAN_FIELDS = {
  name = "string", description = "string?", advice = "string?", radius = "amount", hard = "boolean?",
  bearing = "number", distance = "number", turn = "number?", structures = "table?", loads = "table?", spot = "table?",
  scenery = "table?", wells = "table?", currents = "table?", heat = "table?", fog = "table?",
}
local ZONES = { "wells", "currents", "heat", "fog" }

-- `far` is scattered over the whole system, so it is the first thing that a pilot sees. `near` is behind each site.
local SCENERY = {
  ["The Hearth"] = {
    far = { "site_dolphin", "site_crib", "site_breakwater", "dumb_barge", "story_buoy" }, count = 70,
    near = { "site_dolphin", "site_crib", "dumb_barge", "wreck_launch", "wreck_ferry", "site_breakwater_bend" },
  },
  ["The Foundries"] = {
    far = { "site_ore_lump", "site_ore_lump", "site_ore_lump", "site_slag_wall", "site_ore_chute" }, count = 260,
    near = { "site_ore_lump", "site_ore_lump", "site_slag_wall", "ore_rock", "wreck_dredger" },
  },
  ["The Long Market"] = {
    far = { "site_core_gilt", "site_core_slate", "site_core_vault", "site_gantry", "wreck_yacht" }, count = 60,
    near = { "site_gantry", "wreck_yacht", "wreck_courier", "cargo_pod", "site_core_slate" },
  },
  ["The Graves"] = {
    far = { "hulk_carrier", "hulk_dreadnought", "hulk_liner", "hulk_ring", "wreck_cruiser", "site_ribs" }, count = 50,
    near = { "site_hull", "site_ribs", "wreck_cruiser", "wreck_freighter", "wreck_gunboat", "hulk" },
  },
  ["The Lamps"] = {
    far = { "site_great_lamp", "site_shade", "site_shade", "site_shade_small" }, count = 80,
    near = { "site_shade", "site_shade_small", "dark_beacon", "wreck_survey" },
  },
  ["The Snarl"] = {
    far = { "site_tooth", "site_tooth", "site_scrap_boom", "site_false_lamp" }, count = 130,
    near = { "site_tooth", "site_scrap_boom", "hulk", "wreck_gunboat" },
  },
}

---@param id string
---@param plan SitePlan
local function check_plan(id, plan)
  local what = "the site " .. id
  checks.fields(what, plan, PLAN_FIELDS)
  for _, kind in ipairs({ "structures", "loads" }) do
    for _, row in ipairs(plan[kind] or {}) do
      if type(row) ~= "table" or type(row[1]) ~= "string" or type(row[2]) ~= "number" or type(row[3]) ~= "number" then
        error(("each of the '%s' in %s must be { object, x, y }"):format(kind, what))
      end
    end
  end
end

---Returns a copy of a record with its points and angles in the system's frame.
---@param record table
---@param origin Vector
---@param turn number
---@return table
local function placed(record, origin, turn)
  local copy = {}
  for field, value in pairs(record) do
    copy[field] = value
  end
  copy.pos = origin + vec(record.pos or { 0, 0 }):rotated(turn)
  copy.to = record.to and origin + vec(record.to):rotated(turn)
  copy.vel = record.vel and vec(record.vel):rotated(turn)
  copy.heading = record.heading and (record.heading + turn + 180) % 360 - 180
  return copy
end

---@param row any[]
---@return table
local function as_record(row)
  return { object = row[1], pos = { row[2], row[3] }, heading = row[4] or 0, spin = row[5] }
end

---@param system table
---@param id string
---@param plan SitePlan
---@return table
local function lay_out(system, id, plan)
  local origin, turn = vec(plan.distance, 0):rotated(plan.bearing), plan.bearing + 180 + (plan.turn or 0)
  local function add(kind, number, record)
    system[kind] = system[kind] or {}
    system[kind][id .. "_" .. number] = placed(record, origin, turn)
  end
  local site = { pos = origin, loads = {}, spot = plan.spot and placed(plan.spot, origin, turn) }
  for _, field in ipairs(SITE_FIELDS) do
    site[field] = plan[field]
  end
  for _, kind in ipairs(ZONES) do
    for number, record in ipairs(plan[kind] or {}) do
      add(kind, number, record)
    end
  end
  for number, row in ipairs(plan.structures or {}) do
    add("structures", number, as_record(row))
  end
  for number, row in ipairs(plan.loads or {}) do
    site.loads[number] = placed(as_record(row), origin, turn)
  end
  return site
end

---Completes a system's definition. Each of its `sites` is a `SitePlan`, whose terrain goes into the system's own tables
---under ids such as `ID_1`.
---@param system table
---@return table
function reach.system(system)
  local style = SCENERY[system.region]
  system.scenery = system.scenery or {}
  system.scenery.region = system.scenery.region or style and { objects = style.far, radius = 9000, count = style.count }
  for id, plan in pairs(system.sites or {}) do
    check_plan(id, plan)
    local site, near = lay_out(system, id, plan), plan.scenery or style and style.near
    system.sites[id] = site
    system.scenery[id] = near and { objects = near, pos = site.pos, radius = plan.radius + 1400, count = 54 }
  end
  return system
end

return reach
