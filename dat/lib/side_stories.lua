-- What the side stories share: a ground to play on near the port, rings to bring a load to, and endings that mark the
-- port for good.
local chapters = require("chapters")

local side = {}

side.GREEN, side.AMBER, side.RED, side.BLUE = "#70e890", "#ffd870", "#ff6048", "#62d6ff"

local GROUND = 2000 -- m from the middle of the ground to where the load counts as lost
local APPROACH = 900 -- m from the middle to the mark, and from the mark to where the scene is set, out of sight
local PULSE = 4 -- ticks
local SCENERY_SIZE = 60 -- m

---@class SideGround
---@field system string
---@field port string The port whose bar offers the story.
---@field pos Vector The middle of the ground.
---@field name string What the HUD calls the ground.
---@field dust number The share of its speed that anything on the ground loses each second.
---@field stand? Point Where an ending's scenery goes, near the port.

---@class SideEnding
---@field id string The word that is kept in `campaign`, and the id of the ending's stage.
---@field talk table
---@field news string[] A headline and its text.
---@field description? string What the port says from now on.
---@field market? table<string, number> The port's new demands.
---@field scenery? { name: string, sprite: string, radius?: number }
---@field start? fun(m: table) Whatever else the ending does.

---@class SideStory: Chapter
---@field ground SideGround
---@field endings SideEnding[]

---Spawns a thing that rough handling cannot break, since these stories ask for some.
---@param ground SideGround
---@param object string
---@param offset Point From the middle of the ground.
---@param heading? number
---@return Ship
function side.spawn(ground, object, offset, heading)
  local thing = world.spawn(object, { system = ground.system, pos = ground.pos + offset, heading = heading })
  thing:set({ invulnerable = true })
  return thing
end

---Draws a dashed ring that lasts as long as the mission, and returns its middle.
---@param m table
---@param ground SideGround
---@param offset Point
---@param radius number
---@param name string
---@return Vector
function side.ring(m, ground, offset, radius, name)
  m.rings = m.rings or {}
  m.rings[#m.rings + 1] = { pos = ground.pos + offset, radius = radius }
  world.hard_place({ system = ground.system, pos = ground.pos + offset, radius = radius, name = name })
  return ground.pos + offset
end

---Counts the seconds for which something has been so. A lapse runs the count down, so that one slip does not lose all.
---@param m table
---@param key string
---@param is_so boolean
---@return number
function side.count(m, key, is_so)
  m[key] = math.max((m[key] or 0) + (is_so and chapters.TICK or -chapters.TICK), 0)
  return m[key]
end

---Whether a load has come to rest in a ring.
---@param load Ship
---@param pos Vector
---@param radius number
---@return boolean
function side.rests(load, pos, radius)
  return load:distance(pos) < radius and load.vel:length() < 10
end

---Pushes a loose thing steadily until the next tick.
---@param thing Ship
---@param acceleration Vector
function side.drive(thing, acceleration)
  thing:push(acceleration * (thing.mass * chapters.TICK), nil, chapters.TICK)
end

---Has a line spoken on the radio, the first time that it is asked for.
---@param m table
---@param key string
---@param page table<string, Text>
function side.once(m, key, page)
  if chapters.first(m, key) then
    mission.radio({ page })
  end
end

---The dashes of a hard place are too faint to aim at, so each ring also pulses.
---@param m table
local function pulse_rings(m)
  m.ticks = (m.ticks or 0) + 1
  for _, ring in ipairs(m.ticks % PULSE == 0 and m.rings or {}) do
    world.effect("ring", ring.pos, { size = ring.radius, colour = side.AMBER })
  end
end

---@param ground SideGround
---@param stage ChapterStage
local function confine(ground, stage)
  local tick = stage.tick
  stage.system, stage.traffic = ground.system, false
  stage.tick = tick and function(m)
    if world.system ~= ground.system or player.port then
      return
    elseif not m.load.alive or m.load:distance(ground.pos) > GROUND then
      mission.fail(tr("The load has gone too far astray."))
    else
      pulse_rings(m)
      tick(m)
    end
  end
end

---@param ground SideGround
---@param ending SideEnding
local function leave_mark(ground, ending)
  local patch = { planets = {}, stations = {} }
  local system = assert(world.def("systems", ground.system))
  local kind = system.planets and system.planets[ground.port] and "planets" or "stations"
  local scenery = ending.scenery
  if ending.description then
    patch[kind][ground.port] = { port = { description = ending.description, market = ending.market } }
  end
  if scenery then
    patch.stations[mission.id] = {
      name = scenery.name, sprite = scenery.sprite, radius = scenery.radius or SCENERY_SIZE, pos = ground.stand,
      spin = 0,
    }
  end
  if ending.description or scenery then
    world.change(ground.system, {
      planets = next(patch.planets) and patch.planets, stations = next(patch.stations) and patch.stations,
    })
  end
  world.news(ending.news[1], ending.news[2])
  campaign[mission.id] = ending.id
end

---Completes a side story. Its first stage sets the scene, and keeps the thing to be handled in `m.load`. A stage ends
---the story by going to the id of an ending.
---@param story SideStory
---@return MissionFile
function side.story(story)
  local ground, endings, stages = story.ground, story.endings, story.stages
  local set_scene = assert(stages[1].start)
  story.ground, story.endings = nil, nil
  story.offer.at, story.offer.port = "bar", ground.port
  stages[1].retry = true
  stages[1].start = function(m)
    world.hard_place({ system = ground.system, pos = ground.pos, radius = GROUND, name = ground.name })
    if ground.dust > 0 then
      world.current({ system = ground.system, pos = ground.pos, radius = GROUND, drag = ground.dust })
    end
    set_scene(m)
  end
  for _, stage in ipairs(stages) do
    confine(ground, stage)
  end
  table.insert(stages, 1, {
    id = "out", objective = "Fly out to the mark", visit = ground.system, range = APPROACH,
    pos = ground.pos - ground.pos:unit() * APPROACH,
  })
  for _, ending in ipairs(endings) do
    stages[#stages + 1] = {
      id = ending.id, talk = ending.talk, last = true,
      start = function(m)
        leave_mark(ground, ending)
        if ending.start then
          ending.start(m)
        end
      end,
    }
  end
  story.on = { finish = chapters.remove_ships }
  return chapters.mission(story)
end

return side
