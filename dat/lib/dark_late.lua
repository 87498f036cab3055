-- What the last missions of the Dark share with the work that follows each ending.
local tr = require("towline.text").tr

local chapters = require("chapters")
local story = require("story")

local late = {}

late.PULL = 45000 -- kN, which is a Bollard, or a Capstan with a skipper in a Dray
late.LOST_SHIPS = 212
late.HULLS = { "coracle", "mule", "petrel", "wherry", "swift", "mule", "coracle" }
late.AMBER, late.TEAL = "#ffb84a", "#5ff0dc"

local CLEARANCE = 70 -- m between a new load and the player
local SIGNAL_TIME = 10 -- s within which two pulls count as a pair

---Makes a set piece of a stage. It has no traffic, fails if its load is lost, and ticks only in its own system.
---@param key string Where its load is in `m`.
---@param stage ChapterStage
---@return ChapterStage
function late.scene(key, stage)
  local tick, system = stage.tick, stage.system
  stage.traffic = false
  ---@param m table
  stage.tick = function(m)
    if not m[key].alive then
      mission.fail(tr("The load has broken up."))
    elseif tick and world.system == system and m[key].system == system and not player.port then
      tick(m)
    end
  end
  return stage
end

---Spawns a load. A second try starts where the player was before, so the load gives way if that is on top of it.
---@param what string|table
---@param system string
---@param pos Point
---@param options? SpawnOptions
---@return Ship
function late.put(what, system, pos, options)
  options = options or {}
  options.system, options.pos = system, pos
  local load = world.spawn(what, options)
  local room = load.radius + player.ship.radius + CLEARANCE
  if not load.fixed and player.ship:distance(load) < room then
    load:place({ pos = player.ship.pos + vec(room, 0):rotated((load.pos - player.ship.pos):angle()) })
  end
  return load
end

---Removes these entries of `m`, each a ship or a list of ships.
---@param m table
---@param ... string
function late.clear(m, ...)
  for _, key in ipairs({ ... }) do
    chapters.remove_ships({ m[key] })
    m[key] = nil
  end
end

---Opens the Lamp House, which keeps the look that it had under tow.
---@param m table
---@param pos? Vector
function late.open_house(m, pos)
  local is_new = not campaign.story_lamp_house
  story.open_lamp_house(m, pos)
  if is_new then
    world.change("ninth", { stations = { lamp_house = { sprite = "gfx/objects/story_lamp_house.svg" } } })
  end
end

---The thrust and the mass of the player's tug and the skippers' together.
---@return number kilonewtons, number tonnes
function late.party()
  local thrust, mass = player.ship.thrust, player.ship.mass
  for _, skipper in ipairs(player.skippers) do
    if skipper.ship and not skipper.ship.disabled then
      thrust, mass = thrust + skipper.ship.thrust, mass + skipper.ship.mass
    end
  end
  return thrust, mass
end

---@param load Ship
---@return number kilonewtons
function late.tension(load)
  local sum = 0.0
  for _, line in ipairs(load.tethers) do
    sum = sum + line.tension
  end
  return sum
end

---The player's pull as a share of the tug's thrust. It is smoothed, so that tapping a key gives a steady figure.
---@param m table
---@param load Ship
---@param seconds number
---@return number
function late.effort(m, load, seconds)
  local line = chapters.line_on(load)
  local now = line and math.min(line.tension / player.ship.thrust, 1.3) or 0
  m.effort = (m.effort or 0) + (now - (m.effort or 0)) * chapters.TICK / seconds
  return m.effort
end

---Holds a load near a place until the next tick, as a spring would.
---@param load Ship
---@param home Point
function late.hold(load, home)
  load:push((vec(home) - load.pos - load.vel * 2) * (load.mass * chapters.TICK), nil, chapters.TICK)
end

---Has the Wick's socket draw a load in. It creeps in by itself, and comes out only for over half the party's pull.
---@param load Ship
---@param creep number m/s inward, with no pull.
---@param top number m/s outward, with every tug pulling.
function late.grip(load, creep, top)
  local out, pull = (load.pos - story.SOCKET):unit(), late.party()
  local speed = load.vel:dot(out)
  local drag = math.min(0.45 * pull / top, 2 * load.mass) * math.max(speed, 0)
  local force = math.min(0.55 * pull + drag, late.tension(load) + 2 * load.mass * (speed + creep))
  load:push((out * force + (load.vel - out * speed) * (0.4 * load.mass)) * -chapters.TICK, nil, chapters.TICK)
end

---Counts pulls on the line, and says whether there have just been two.
---@param m table
---@param load Ship
---@return boolean
function late.two_pulls(m, load)
  local effort = late.effort(m, load, 0.4)
  if m.first_pull and world.time > m.first_pull + SIGNAL_TIME then
    m.first_pull = nil
  end
  if effort < 0.05 then
    m.is_slack = true
  elseif effort > 0.13 and m.is_slack then
    m.is_slack = false
    world.effect("ring", load, { size = 90, colour = late.AMBER })
    if m.first_pull then
      m.first_pull = nil
      return true
    end
    m.first_pull = world.time
  end
  local words = not m.is_slack and (m.first_pull and tr("That was one. Reverse, until the line is slack")
    or tr("Reverse, until the line is slack")) or m.first_pull and tr("Now pull again") or nil
  chapters.once_hooked(load, words, { m.is_slack and "thrust" or "reverse" })
  return false
end

---Has a load give pulls on the player's line.
---@param load Ship
---@param words Text
function late.tug_back(load, words)
  load:push((load.pos - player.ship.pos):unit() * (load.mass * 8), nil, 0.5)
  world.effect("ring", load, { size = 110, colour = late.AMBER })
  world.sound("bite", load.pos)
  player.tell(words, true)
end

---How far a point is from the straight way between two others.
---@param point Vector
---@param from Vector
---@param to Vector
---@return number
function late.off_line(point, from, to)
  local way = (to - from):unit()
  return (from + way * math.max(0, math.min((point - from):dot(way), (to - from):length())) - point):length()
end

---Counts a blow, unless it is part of the last one.
---@param m table
---@return boolean
function late.knock(m)
  if world.time < (m.knocked_at or 0) + 3 then
    return false
  end
  m.knocks, m.knocked_at = (m.knocks or 0) + 1, world.time
  return true
end

---Something to see that lies below the plane of flight, and so is in no later tow's way.
---@param name string
---@param sprite string
---@param pos Point
---@param radius number
---@return table
function late.landmark(name, sprite, pos, radius)
  return { name = name, sprite = "gfx/objects/" .. sprite .. ".svg", pos = pos, radius = radius, spin = 0 }
end

local function show_home()
  local is_guarded = campaign.story_letters == "them"
  world.change("ninth", {
    scenery = {
      town = {
        objects = { "dark_late_houseboat", "dark_late_houseboat", "dark_late_ferry", "dark_late_barge" },
        pos = story.BERTH, radius = 2600, count = 170,
      },
    },
    traffic = {
      shoppers = { ship = "petrel", count = 4, faction = "traders", ai = "trader", pos = { -300, 900 } },
      doctors = is_guarded and { ship = "harrier", count = 2, faction = "guild", ai = "patrol", pos = { 0, 0 } },
    },
  })
  world.change("cinder", {
    sky = { haze = "#161a22", glow = "#343a46" },
    scenery = { cold = { objects = { "dark_late_salamander", "dumb_barge", "hulk" }, radius = 2600, count = 60 } },
    traffic = { collier_hauler = false, miners = false },
  })
  world.change("gallows", {
    sky = { haze = "#3a2c1c", glow = "#80582a" },
    traffic = { visitors = { ship = "coracle", count = 3, faction = "traders", ai = "trader", pos = { 0, 300 } } },
  })
  if campaign.story_letters == "name" then
    world.change("alder", {
      scenery = { mourned = { objects = { "story_old_wick" }, pos = { -330, 90 }, radius = 1500, count = 31 } },
    })
  end
end

local function show_light()
  world.change("ninth", {
    stations = { picket = { name = "Guild picket", pos = { -200, -900 }, sprite = "gfx/stations/fort.svg" } },
    scenery = { guard = { objects = { "site_shade", "site_great_lamp" }, pos = story.SOCKET, count = 50 } },
  })
  world.change("gallows", {
    sky = { haze = "#140a0c", glow = "#4a1418" },
    scenery = { wake = { objects = { "site_false_lamp" }, radius = 3200, count = late.LOST_SHIPS } },
    traffic = campaign.story_guns and {
      dunnocks = { ship = "magpie", count = 2, faction = "wreckers", ai = "pirate", pos = { -1800, 3400 } },
    } or nil,
  })
  world.change("cinder", {
    traffic = { orders = { ship = "collier", faction = "compact", ai = "trader", pos = { -1400, 900 } } },
  })
end

---Puts in what can be seen of the ending, once. A pilot who ended the story in release 0.1 gets it with the next job.
---@param m table
function late.show_ending(m)
  late.open_house(m)
  if campaign.story_shown or not campaign.story_ending then
    return
  end
  campaign.story_shown = true
  world.change("ninth", {
    stations = {
      new_wick = late.landmark(tr_noop("The Wick"), "story_new_wick", story.SOCKET, 55),
      lamp_house = { port = { berths = { { pos = { -1950, 1050 }, heading = -20 } } } },
    },
  })
  if campaign.story_ending == "home" then
    show_home()
  else
    show_light()
  end
end

return late
