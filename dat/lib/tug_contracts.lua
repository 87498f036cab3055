-- Makes the contracts that each rank of the licence opens. They differ by the class of load, and by the ground that it
-- lies on, which is most often of its region's kind.
local checks = require("plan_checks")
local jobs = require("jobs")
local sites = require("sites")
local tows = require("tows")

local contracts = {}

local SITE = 1400 -- m
local WIDEST_BERTHED = 110 -- m of radius. A larger load is left in the roads, off the yard.
local ROADS, ROADS_RANGE = 1500, 380 -- m from the berth, and the radius of the mark there
local TUG_SHARE = 0.004 -- t of tug for each kN of pull, for the weight that a well must allow for

---@class ContractLoad
---@field object string
---@field title string
---@field text string In it, {} is the yard.
---@field pull? number In place of the class's.
---@field fee? number In place of the class's.
---@field rank? string A higher rank than the class's, which this load needs.

---@class ContractClass
---@field rank string
---@field pull number The kN that the work is sized for, and that the player must have.
---@field fee number The usual fee, for a haul of 4 km.
---@field loads ContractLoad[]
---@field crew? integer
---@field roads? boolean A load that is too wide for a berth is brought to rest off the yard.
---@field grounds? string[] The kinds of ground to choose among, in place of the region's and any other.

local CLASS_FIELDS = {
  rank = "string", pull = "amount", fee = "amount", loads = "table", crew = "amount?", grounds = "table?",
  roads = "boolean?",
}
local LOAD_FIELDS = {
  object = "string", title = "string", text = "string", pull = "amount?", fee = "amount?", rank = "string?",
}

---How far a hull reaches to either side of its keel, in metres.
---@param def table
---@return number
local function half_width(def)
  local most = 0
  for _, part in pairs(def.sections or { def }) do
    for _, point in ipairs(type(part.shape) == "table" and part.shape or { { 0, 1 } }) do
      most = math.max(most, math.abs(vec(point).y))
    end
  end
  return most * def.radius
end

---Each lays out the ground round `m.pos`, and may give the load's `pos`, `heading`, `vel` or `hazard`. `home` is the
---unit vector from there toward the goal.
---@type table<string, { text: string, lay: fun(m: table, home: Vector, def: table): table? }>
local GROUNDS = {
  rocks = {
    text = tr_noop("She lies among rocks, in dust."),
    lay = function(m, _, def)
      sites.rock_garden(m, { from = m.pos, to = m.pos, radius = 2 * def.radius }, SITE, 7, 2 * def.radius + 160)
      sites.dust(m, SITE / 2)
    end,
  },
  stream = {
    text = tr_noop("A stream runs across her way home, so aim upstream."),
    lay = function(m, home)
      local across, middle = home:rotated(jobs.pick({ 90, -90 })), m.pos + home * 850
      world.current({
        system = m.system, pos = middle - across * 900, to = middle + across * 900, radius = 300, vel = across * 75,
        drag = math.min(0.5 * m.pull / m.mass / 75, 0.3),
      })
    end,
  },
  well = {
    text = tr_noop("She is aground in a well. Go down braking, and climb straight out."),
    lay = function(m, home, def)
      local core = sites.well(m, 0.6 * m.pull / (m.mass + TUG_SHARE * m.pull), SITE)
      local up = home:rotated(math.random(-50, 50))
      return { pos = m.pos + up * (core + half_width(def) + 2), heading = up:angle() + 90 }
    end,
  },
  heat = {
    text = tr_noop("She is in the glare of a lamp, which burns a line. Be quick, or bring a heat-proof one."),
    lay = function(m, home, def)
      local lamp = m.pos - home * (def.radius + 520)
      m.scenery[1] = world.spawn("site_great_lamp", { system = m.system, pos = lamp })
      world.heat({ system = m.system, pos = lamp, radius = SITE + 400, rate = 0.045 })
    end,
  },
  fog = {
    text = tr_noop("She is somewhere in a fog, with rocks in it."),
    lay = function(m, _, def)
      sites.rock_garden(m, { from = m.pos, to = m.pos, radius = 2 * def.radius }, SITE, 4, 2 * def.radius + 260)
      world.fog({ system = m.system, pos = m.pos, radius = SITE, sight = 450 + def.radius })
    end,
  },
  anchored = {
    text = tr_noop("Her station-keepers are still running, and will fight you until they burn out."),
    lay = function() return { hazard = "find_station_keeping" } end,
  },
  adrift = {
    text = tr_noop("She is under way already, and the work is to stop her."),
    lay = function(_, home) return { vel = home:rotated(math.random(-12, 12)) * 25 } end,
  },
}

local REGIONS = {
  ["The Hearth"] = "rocks", ["The Foundries"] = "stream", ["The Long Market"] = "well", ["The Graves"] = "rocks",
  ["The Lamps"] = "heat", ["The Snarl"] = "fog",
}
local ANYWHERE = { "rocks", "stream", "well", "heat", "fog", "anchored" }

---@param m table
local function lay_out(m)
  local def = tows.wreck_def(m.wreck)
  local berth = tows.goal_at(m.port)
  sites.choose(m, berth, SITE)
  m.mark = m.roads and jobs.toward(berth, m.pos, ROADS) or nil
  local options = GROUNDS[m.ground].lay(m, (berth - m.pos):unit(), def) or {}
  sites.hard_place(m, tr("the contract ground"), SITE)
  -- The contract is for the whole hull, so it has no seams to be cut down along.
  m.load = world.spawn({ based_on = m.wreck, seams = false }, {
    system = m.system, pos = options.pos or m.pos, heading = options.heading or math.random(360),
  })
  m.drift = options.vel
  if options.hazard then
    m.load:add_find(options.hazard)
    m.load:signal("station_keeping", { force = 0.8 * m.pull })
  end
end

---@param class ContractClass
---@param m table
---@param offered table<string, boolean> The objects that are on the board already.
---@return Terms|false
local function draw_up(class, m, offered)
  local loads = {}
  for _, load in ipairs(class.loads) do
    loads[#loads + 1] = player.has_rank(load.rank) and not offered[load.object] and load or nil
  end
  if #loads == 0 then
    return false
  end
  local load = jobs.pick(loads)
  local def = tows.wreck_def(load.object)
  local is_berthed = not class.roads or def.radius <= WIDEST_BERTHED
  local port, jumps = tows.set_up_near_yard(m, is_berthed and 3900 or 4900, is_berthed and 4700 or 5700)
  if not port then
    return false
  end
  local own = math.random() < 0.4 and REGIONS[world.chart(m.system).region]
  m.wreck, m.mass, m.pull, m.roads = load.object, def.mass, load.pull or class.pull, not is_berthed
  m.ground = class.grounds and jobs.pick(class.grounds) or own or jobs.pick(ANYWHERE)
  local pull = ("%.0f"):format(m.pull):gsub("(%d)(%d%d%d)$", "%1,%2")
  local haul = m.haul - (is_berthed and 0 or ROADS)
  return {
    title = tr("Contract: {}", load.title), bonus = 1, par = 25,
    load = jumps == 0 and def.mass or nil, pull = m.pull, crew = class.crew,
    reward = (load.fee or class.fee) * (0.6 + 0.4 * haul / 4000) * (1 + 0.15 * jumps) // 10 * 10,
    text = tr("{} {} {}", tr(load.text, port.name), GROUNDS[m.ground].text,
      class.crew and tr("It takes at least {} tugs, with {} kN of pull between them.", class.crew + 1, pull)
      or tr("It takes {} kN of pull.", pull)),
  }
end

---A board has two contracts of the player's own class and one of each lower, and a signal tower adds one more.
---@param class ContractClass
---@return integer
local function most_offers(class)
  return (player.rank == class.rank and 2 or 1) + (jobs.here().tags.signal_tower and 1 or 0)
end

---Returns the ids of the objects that the class spawns, for the game to check.
---@param class ContractClass
---@return string[]
local function check_class(class)
  checks.fields("the contract", class, CLASS_FIELDS)
  for _, ground in ipairs(class.grounds or {}) do
    if not GROUNDS[ground] then
      error(("unknown ground '%s', which is none of %s"):format(ground, checks.listed(GROUNDS)))
    end
  end
  if #class.loads == 0 or class.grounds and #class.grounds == 0 then
    error(("'%s' must not be empty"):format(#class.loads == 0 and "loads" or "grounds"))
  end
  local objects = {}
  for place, load in ipairs(class.loads) do
    checks.fields("a load", load, LOAD_FIELDS)
    objects[place] = load.object
  end
  return objects
end

---@param class ContractClass
---@return MissionFile
function contracts.mission(class)
  ---@type any
  local MARK = "m.mark" -- A stage's `pos` may be a key in `m`, though its declared type is a point.
  return {
    objects = check_class(class),
    offer = { at = "board", repeatable = true, rank = class.rank, count = 3 },
    setup = function(m)
      local offered, count = {}, 0
      for _, other in ipairs(player.offers) do
        if other.id == mission.id and other.m.wreck then
          offered[other.m.wreck], count = true, count + 1
        end
      end
      return count < most_offers(class) and draw_up(class, m, offered)
    end,
    stages = {
      { id = "find", approach = "m.load", range = SITE + 500, system = "m.system", start = lay_out },
      {
        id = "hook", hook = "m.load", system = "m.system",
        start = function(m) return m.drift and m.load:place({ vel = m.drift }) end,
      },
      { id = "choose", start = function(m) mission.go(m.mark and "roads" or "berth") end },
      { id = "berth", tow = "m.load", to = "m.port", last = true },
      class.roads and {
        id = "roads", tow = "m.load", system = "m.system", pos = MARK, range = ROADS_RANGE,
        objective = tr("She is too big for the berth. Bring her to rest inside the ring"),
      } or nil,
    },
    on = tows.handlers({
      finish = function(m)
        if m.mark then
          world.effect("ring", m.load, { size = 2 * m.load.radius })
          world.remove(m.load)
        end
        jobs.tidy({ m.scenery })
      end,
    }, { calm = true }),
  }
end

return contracts
