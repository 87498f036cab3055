-- Makes the places that towing jobs are flown in, so that no two are alike. Each function reads `m.system` and `m.pos`,
-- the load's place, and keeps what it builds in `m.scenery`.
local jobs = require("jobs")

local sites = {}

local ROCK_NAMES = { tr_noop("Rock"), tr_noop("Boulder"), tr_noop("Crag"), tr_noop("Stack") }
local PORT_ROOM, BERTH_ROOM, BEACON_ROOM, LOAD_ROOM = 500, 900, 900, 250 -- m that a site leaves round each
local HULL_LENGTH, HULL_THICKNESS = 600, 75 -- m, of the object `site_hull`

---@param low number
---@param high number
---@return number
local function between(low, high)
  return low + (high - low) * math.random()
end

---@param point Vector
---@param from Point
---@param to Point
---@return number
local function distance_to_way(point, from, to)
  local way, offset = vec(to) - from, point - from
  local along = math.max(0, math.min(offset:dot(way) / math.max(way:dot(way), 1), 1))
  return (offset - way * along):length()
end

---What a site must keep clear of, as discs and as ways with a width.
---@param system string
---@return { from: Point, to: Point, radius: number }[]
local function busy_places(system)
  local chart, places = world.chart(system), {}
  local function add(from, to, radius) places[#places + 1] = { from = from, to = to, radius = radius } end
  for _, field in ipairs(chart.fields) do
    add(vec(field.x, field.y), vec(field.x, field.y), field.radius)
  end
  for _, site in ipairs(chart.sites) do
    add(site.pos, site.pos, site.radius + LOAD_ROOM)
  end
  for _, beacon in ipairs(chart.beacons) do
    add(vec(beacon.x, beacon.y), vec(beacon.x, beacon.y), BEACON_ROOM)
  end
  for _, load in ipairs(world.adrift(system)) do
    add(load.pos, load.pos, LOAD_ROOM)
  end
  for _, id in ipairs(chart.ports) do
    local port = world.port(id)
    add(port.pos, port.pos, PORT_ROOM)
    for _, berth in ipairs(port.berths) do
      add(berth.pos, berth.pos, BERTH_ROOM)
    end
  end
  for _, other in ipairs(player.missions) do
    if other.m.system == system and other.m.site_radius then
      add(other.m.pos, other.m.pos, other.m.site_radius)
    end
  end
  return places
end

---@param point Vector
---@param places { from: Point, to: Point, radius: number }[]
---@return number
local function room_at(point, places)
  local room = math.huge
  for _, place in ipairs(places) do
    room = math.min(room, distance_to_way(point, place.from, place.to) - place.radius)
  end
  return room
end

---Sets `m.pos` to a place `m.haul` from `from`, with `radius` of open space round it if that can be had.
---@param m table
---@param from Point
---@param radius number
function sites.choose(m, from, radius)
  local TRIES = 16
  local places, first, most = busy_places(m.system), between(0, 360), -math.huge
  for try = 1, TRIES do
    local pos = vec(from) + vec(m.haul, 0):rotated(first + try * 360 * 7 / TRIES)
    local room = room_at(pos, places)
    if room > most then
      m.pos, most = pos, room
    end
    if room > radius then
      break
    end
  end
  m.site_radius, m.scenery = radius, {}
end

---@param m table
---@param object string|table
---@param pos Vector
---@param heading? number
local function build(m, object, pos, heading)
  heading = heading or between(0, 360)
  m.scenery[#m.scenery + 1] = world.spawn(object, { system = m.system, pos = pos, heading = heading })
end

---@param m table
---@param pos Vector
---@param radius number
local function build_rock(m, pos, radius)
  build(m, { based_on = "site_rock", name = jobs.pick(ROCK_NAMES), radius = radius // 10 * 10 }, pos)
end

---Scatters up to `count` fixed rocks at places that `draw` gives, each with `gap` of open space round it.
---@param m table
---@param count number
---@param gap number
---@param draw fun(): Vector
---@param places { from: Point, to: Point, radius: number }[] What they must keep clear of, which each is added to.
local function scatter(m, count, gap, draw, places)
  local placed = 0
  for _ = 1, 4 * count do
    local pos, radius = draw(), between(45, 110)
    if placed < count and room_at(pos, places) > radius + gap then
      build_rock(m, pos, radius)
      places[#places + 1] = { from = pos, to = pos, radius = radius }
      placed = placed + 1
    end
  end
end

---@param m table
---@param name Text
---@param radius number
---@param pos? Point
---@return ForceField
function sites.hard_place(m, name, radius, pos)
  return world.hard_place({ system = m.system, pos = pos or m.pos, radius = radius, name = name })
end

---Fills the middle of a site with dust, in which whatever is left to drift comes to rest.
---@param m table
---@param radius number
function sites.dust(m, radius)
  world.current({ system = m.system, pos = m.pos, radius = radius, vel = { 0, 0 }, drag = 0.07 })
end

---Lays open water, where the autopilot tows: a few rocks about the way to `to`, and sometimes a current across it.
---@param m table
---@param to Point
function sites.open_water(m, to)
  local way, places = vec(to) - m.pos, busy_places(m.system)
  local across = way:unit():rotated(90)
  places[#places + 1] = { from = m.pos, to = m.pos, radius = 250 }
  scatter(m, way:length() // 600, 330,
    function() return m.pos + way * between(-0.1, 0.7) + across * between(-800, 800) end,
    places)
  local middle = m.pos + way * between(0.3, 0.5)
  if math.random() < 0.4 and way:length() > 2400 then
    local vel = across * between(30, 60) * jobs.pick({ 1, -1 })
    world.current({ system = m.system, pos = middle, radius = between(350, 550), vel = vel, drag = 0.2 })
  end
end

---Rocks all round a clearing, with ways between them.
---@param m table
---@param clearing { from: Point, to: Point, radius: number }
---@param radius number
---@param count integer
---@param gap? number The least room between two of them.
function sites.rock_garden(m, clearing, radius, count, gap)
  local centre = (vec(clearing.from) + clearing.to) / 2
  scatter(m, count, gap or 270, function() return jobs.around(centre, (radius - 130) * math.sqrt(math.random())) end,
    { clearing })
end

---@class Frame
---@field at fun(x: number, y: number): Vector
---@field heading fun(degrees: number): number

---The load lies between two hulls, with one end blocked, and something across the mouth to steer round.
---@param m table
---@param frame Frame
---@param gap number
local function build_slot(m, frame, gap)
  local side = (gap + HULL_THICKNESS) / 2
  build(m, "site_hull", frame.at(between(60, 140), side), frame.heading(between(-4, 2)))
  build(m, "site_hull", frame.at(between(20, 100), -side), frame.heading(between(-2, 4)))
  build(m, "site_ribs", frame.at(-290, 0), frame.heading(between(80, 100)))
  build(m, "site_ribs", frame.at(480 + gap, between(40, 120)), frame.heading(between(60, 110)))
end

---The way out runs along a hull, and then turns a corner.
---@param m table
---@param frame Frame
---@param gap number
local function build_dog_leg(m, frame, gap)
  local side = (gap + HULL_THICKNESS) / 2
  build(m, "site_hull", frame.at(150, -side), frame.heading(0))
  build(m, "site_ribs", frame.at(-50, side), frame.heading(between(-6, 6)))
  build_rock(m, frame.at(-290, 0), gap / 2)
  build(m, "site_hull", frame.at(200 + gap + HULL_THICKNESS, HULL_LENGTH / 2 - side), frame.heading(between(82, 92)))
  build_rock(m, frame.at(between(-100, 60), side + between(300, 380)), between(60, 90))
end

---The load lies in a ring of wreckage that has one gap.
---@param m table
---@param frame Frame
---@param gap number
local function build_ring(m, frame, gap)
  local radius = between(380, 440)
  local opening = math.deg(math.asin((gap / 2 + 90) / radius))
  for _, way in ipairs({ 1, -1 }) do
    local post, ribs = vec(radius, 0):rotated(way * opening), vec(radius, 0):rotated(way * (opening + 48))
    build_rock(m, frame.at(post.x, post.y), 90)
    build(m, "site_ribs", frame.at(ribs.x, ribs.y), frame.heading(way * (opening + 48) + 90))
    local back = vec(radius, 0):rotated(way * 128)
    build_rock(m, frame.at(back.x, back.y), 100)
  end
  build(m, "site_hull", frame.at(-radius + 20, 0), frame.heading(90))
end

---Walls a load in, with one way out that does not face `to`. Returns the way that the load should lie, in degrees.
---@param m table
---@param to Point
---@param load_radius number
---@return number
function sites.pocket(m, to, load_radius)
  local mirror = jobs.pick({ 1, -1 })
  local facing = (vec(to) - m.pos):angle() + mirror * between(60, 180)
  local frame = {
    at = function(x, y) return m.pos + vec(x, y * mirror):rotated(facing) end,
    heading = function(degrees) return facing + degrees * mirror end,
  }
  jobs.pick({ build_slot, build_dog_leg, build_ring })(m, frame, 2 * load_radius + between(130, 190))
  return facing + between(-35, 35)
end

---Makes something small and dense at `m.pos`, and returns its radius. Its well pulls hardest, at `gravity`, some way
---above the surface, so that a climb grows steeper before it eases.
---@param m table
---@param gravity number
---@param reach number
---@return number
function sites.well(m, gravity, reach)
  local radius = math.random(18, 26) * 10
  build(m, { based_on = "yard_core", name = "Dense core", radius = radius }, m.pos)
  world.well({ system = m.system, pos = m.pos, radius = 2.2 * radius, gravity = gravity, reach = reach })
  if math.random() < 0.6 then
    local out = vec(1, 0):rotated(between(0, 360))
    world.current({
      system = m.system, pos = m.pos + out * (reach * 0.7), radius = reach * 0.28,
      vel = out:rotated(jobs.pick({ 90, -90 })) * between(40, 70), drag = 0.25,
    })
  end
  return radius
end

return sites
