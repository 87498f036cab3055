-- Checks that a system's sites leave its lanes alone, lie still, and can be worked.
local pilots, shift = require("tug_pilots"), require("shift")

local survey = {}

local INNER_EDGE = 4200 -- m from the middle of the system, within which missions expect open water
local LANE_ROOM = 350 -- m between a site and a lane
local BEACON_ROOM = 900 -- m between a site and a beacon, or the run in to one

local function distance_to_way(point, from, to)
  local way, offset = vec(to) - from, point - from
  return (offset - way * math.max(0, math.min(offset:dot(way) / math.max(way:dot(way), 1), 1))):length()
end

-- Charts every hidden system. Those are found through the missions that chart them, by their ids.
function survey.chart_all()
  for _, id in ipairs(world.ids("missions")) do
    local system = id:match("^uncharted_(.*)")
    if system then world.change(system, { hidden = false }) end
  end
end

function survey.check_clearance(system)
  local chart, def = world.chart(system), world.def("systems", system)
  local ends = { table.unpack(chart.beacons) }
  for _, id in ipairs(chart.ports) do
    ends[#ends + 1] = world.port(id).pos
  end
  for _, site in ipairs(chart.sites) do
    local name = ("%s in %s"):format(site.id, system)
    local is_new_system = world.def("missions", "uncharted_" .. system)
    assert(is_new_system or site.pos:length() - site.radius >= INNER_EDGE, name .. " reaches too far in")
    for _, beacon in ipairs(chart.beacons) do
      assert(distance_to_way(site.pos, vec(beacon), vec(beacon) * 2) > site.radius + BEACON_ROOM,
        ("%s is in the way of ships from %s"):format(name, beacon.id))
    end
    for _, from in ipairs(ends) do
      for _, to in ipairs(ends) do
        assert(distance_to_way(site.pos, vec(from), to) > site.radius + LANE_ROOM, name .. " is on a lane")
      end
    end
    for _, field in ipairs(chart.fields) do
      assert((site.pos - field):length() > site.radius + field.radius, name .. " overlaps a field")
    end
    for id, group in pairs(def.traffic or {}) do
      assert((site.pos - group.pos):length() > site.radius + 200, ("%s has the traffic '%s' in it"):format(name, id))
    end
  end
  -- Whatever a site is made of lies within it.
  for kind, reach_of in pairs({
    wells = function(well) return well.reach end,
    currents = function(current) return current.radius end,
    heat = function(heat) return heat.radius - 300 end,
    fog = function(fog) return fog.radius end,
    structures = function(structure) return world.def("objects", structure.object).radius * 0.7 end,
  }) do
    for id, part in pairs(def[kind] or {}) do
      local site = def.sites[id:match("^(.*)_%d+$")]
      local furthest = math.max((vec(part.pos) - site.pos):length(), (vec(part.to or part.pos) - site.pos):length())
      assert(furthest + reach_of(part) <= site.radius + 60,
        ("%s.%s in %s reaches out of its site"):format(kind, id, system))
    end
  end
end

-- What lies in a site must still be there, unharmed, after a while.
function survey.check_loads(system)
  assert(player.teleport(system))
  sim.wait(1)
  local loads = {}
  for _, site in ipairs(world.sites) do
    for _, load in ipairs(player.ship:nearby({ kind = "wreck", range = 9000, most = 100 })) do
      loads[#loads + 1] = load:distance(site.pos) < site.radius and { load, site, load.condition, load.hull } or nil
    end
  end
  sim.wait(25)
  for _, entry in ipairs(loads) do
    local load, site, condition, hull = table.unpack(entry)
    assert(load:distance(site.pos) < site.radius and load.vel:length() < 6 and load.condition > condition - 0.02,
      ("the %s in %s does not lie still"):format(hull, site.id))
  end
end

-- Has a pilot take the board's job in one site, in the first tug. Each `draw` looks at other boards. Returns what
-- `shift.play` does.
function survey.work(system, site, pilot, draw)
  local ports, jumps = {}, world.jumps(system)
  for _, id in ipairs(world.ids("ports")) do
    local port = world.port(id)
    ports[#ports + 1] = jumps[port.system] <= 1 and not port.closed and id or nil
  end
  for try = draw or 1, 300 do
    -- A board is drawn afresh only after a landing somewhere else.
    assert(player.teleport(ports[try % #ports + 1] == "haven" and "tern" or "haven"))
    assert(player.teleport(ports[try % #ports + 1]))
    for _, offer in ipairs(player.offers) do
      if offer.id == "job_site" and offer.m.system == system and offer.m.site == site and not offer.refusal then
        shift.yard = player.port
        return shift.play(pilots[pilot], "job_site", offer, survey.watch)
      end
    end
  end
  error(("no board offers work in %s, in %s"):format(site, system))
end

-- Earns a rank the short way, by selling loads that are put on the line beside the yard.
function survey.earn(rank)
  while not player.has_rank(rank) do
    assert(player.teleport("haven") and player.takeoff())
    local load = world.spawn({ based_on = "cargo_pod", mass = world.def("ranks", player.rank).load, price = 0 },
      { pos = player.ship.pos + { 60, 0 } })
    world.tether(player.ship, load)
    assert(player.travel("haven") and player.sell_salvage(load))
  end
end

return survey
