-- What the missions of False Lights share: their bars, the Wreckers' truce, fog and rocks, and ships that fly blind.
local chapters, loads = require("chapters"), require("loads")

local lights = {}

lights.GREEN, lights.RED, lights.AMBER = "#5cf0a0", "#ff6a5c", "#ffc060"

local OPEN_BAR = "last_orders" -- It flies no flag, so no standing can close it.
local TRUCE, WELCOME = -10, 20 -- The least standing with the Wreckers, and the least for one of their own.
local GROUND = 2400 -- m of fog and dust round a scene
local LOST = 5000 -- m from the middle of a scene
local HANDINESS = 45 -- m/s² that a blind ship has in every direction
local IN_VIEW = 850 -- m from the camera's centre, beyond which the player's tug would leave the screen

---@class LightsScene
---@field system string
---@field at fun(x: number, y: number): Vector The scene's frame.
---@field meet Vector Where the stage `go` ends.
---@field bar? string Where the last mission ended.
---@field side? "wreckers"|"receiver"
---@field dust? number The drag, per second, that brings loads to rest.
---@field lay fun(m: table) Makes what is there before the work starts.

---@class LightsStage: ChapterStage
---@field resume? fun(m: table) Makes this a checkpoint, and puts a freshly laid scene as the earlier stages left it.

---Returns a function that turns metres from a scene's middle into a place in its system.
---@param x number
---@param y number
---@return fun(x: number, y: number): Vector
function lights.frame(x, y)
  return function(east, north) return vec(x + east, y + north) end
end

---@return boolean
function lights.is_wrecker()
  return campaign.lights_side == "wreckers"
end

---@param who "carey"|"sundry"|"pipit"|"skua"
---@param words Text
function lights.say(who, words)
  mission.radio({ { ["lights_" .. who] = words } })
end

---Makes something that nothing can damage, so that guns settle nothing and no load is lost to a knock.
---@param m table
---@param what string|table
---@param pos Vector
---@param options? table
---@return Ship
function lights.put(m, what, pos, options)
  options = options or {}
  options.system, options.pos = m.system, pos
  local thing = world.spawn(what, options)
  thing:set({ invulnerable = true })
  m.things[#m.things + 1] = thing
  return thing
end

---Makes fixed objects from rows of `{ x, y, heading }` in the scene's frame.
---@param m table
---@param object string
---@param rows number[][]
---@return Ship[]
function lights.build(m, object, rows)
  local built = {}
  for i, row in ipairs(rows) do
    built[i] = lights.put(m, object, m.middle + { row[1], row[2] }, { heading = row[3] or i * 67 % 360 })
  end
  return built
end

---Makes a bank of thick dust, in which a ship can be stranded without being hurt.
---@param m table
---@param pos Vector
---@param radius number
function lights.pudding(m, pos, radius)
  world.current({ system = m.system, pos = pos, radius = radius, vel = { 0, 0 }, drag = 0.6 })
  world.fog({ system = m.system, pos = pos, radius = radius, sight = 1500 })
end

---Makes an unarmed ship with no pilot, for `lights.sail`.
---@param m table
---@param hull string
---@param name string
---@param pos Vector
---@param heading? number
---@return Ship
function lights.vessel(m, hull, name, pos, heading)
  local thrust = assert(world.def("ships", hull)).mass * HANDINESS
  return lights.put(m, {
    based_on = hull, name = name, price = 0, turn = 45,
    thrust = thrust, reverse_thrust = thrust, strafe_thrust = thrust,
  }, pos, { outfits = {}, assist = "off", heading = heading or 0 })
end

---Steers a ship for a velocity until the next tick. An order would not do, because pilots go round rocks.
---@param ship Ship
---@param wanted Point
function lights.sail(ship, wanted)
  local vel = vec(wanted)
  local need = (vel - ship.vel - world.pull(ship.pos, ship.vel)):rotated(-ship.heading) / HANDINESS
  local off = vel:length() > 6 and chapters.signed(vel:angle() - ship.heading) or 0
  -- Her riding light shows where she is, even when the fog hides her hull.
  world.effect("flash", ship, { size = 1.5 * ship.radius, colour = lights.AMBER })
  ship:control({ thrust = need.x, strafe = need.y, turn = loads.within(off / 40, 1) })
end

---Gives a load a force in kN until the next tick, and shows the flame or steam that does it.
---@param load Ship
---@param force Vector
---@param colour string
---@param ahead? Vector The flame points away from this, and otherwise away from the force.
function lights.jet(load, force, colour, ahead)
  local back = (ahead or force):unit() * -1
  load:push(force * chapters.TICK, nil, chapters.TICK)
  world.effect("beam", load.pos + back * load.radius * 0.8, {
    to = load.pos + back * (load.radius * 1.4 + 40), size = 110, colour = colour,
  })
end

---Takes every line off a load, and leaves it at rest.
---@param load Ship
function lights.moor(load)
  for _, line in ipairs(load.tethers) do
    line:cut()
  end
  load:place({ vel = { 0, 0 } })
  -- The harpoon prefers the target, which would keep it from the next load.
  if player.ship.target == load then
    player.ship:set_target(nil)
  end
end

---@param pos Vector
---@param size number
function lights.crash(pos, size)
  world.effect("explosion", pos, { size = size })
  world.sound("explosion", pos)
end

---Frames a place, as long as the player's tug would still be in the picture.
---@param pos Vector
function lights.show(pos)
  local ship = player.ship
  mission.camera(ship:distance(pos) < 2 * IN_VIEW and (ship.pos + pos) / 2 or nil, 2300)
end

---Whether `key` is due again, for things that happen no more often than every so many seconds.
---@param m table
---@param key string
---@param seconds number
---@return boolean
function lights.is_due(m, key, seconds)
  m.due = m.due or {}
  if world.time < (m.due[key] or 0) then
    return false
  end
  m.due[key] = world.time + seconds
  return true
end

-- Mother Carey's word opens the Wreckers' ports, whatever else has happened between them and the player.
local function keep_truce()
  if campaign.story_ending == "light" and world.standing("wreckers") < TRUCE and not campaign.lights_vouched then
    campaign.lights_vouched = true
    lights.say("carey", tr("Gannet says you're not to be served, chick. I've had a word. It's not forgiven, it's only \z
      that I need a tug."))
  end
  world.add_standing("wreckers", math.max((lights.is_wrecker() and WELCOME or TRUCE) - world.standing("wreckers"), 0))
end

---@param scene LightsScene
---@param m table
local function lay(scene, m)
  local system, middle = scene.system, scene.at(0, 0)
  m.system, m.middle, m.things = system, middle, {}
  m.fog = world.fog({ system = system, pos = middle, radius = GROUND, sight = 2200 })
  world.current({ system = system, pos = middle, radius = GROUND, vel = { 0, 0 }, drag = scene.dust or 0.15 })
  world.hard_place({ system = system, pos = middle, radius = GROUND, name = tr("the fog") })
  scene.lay(m)
end

---@param scene LightsScene
---@param stage LightsStage
local function stage_work(scene, stage)
  local start, tick, resume = stage.start, stage.tick, stage.resume
  stage.system, stage.traffic, stage.retry, stage.resume = scene.system, false, stage.retry or resume ~= nil, nil
  stage.start = function(m)
    if not m.things then
      lay(scene, m)
      if resume then
        resume(m)
      end
    end
    mission.camera(nil)
    m.began = world.time
    if start then
      start(m)
    end
  end
  stage.tick = function(m)
    if world.system ~= scene.system then
      mission.fail(tr("You left in the middle of the job, and the fog has it now."))
    elseif m.load and m.load.alive and not player.port and (m.load.pos - m.middle):length() > LOST then
      mission.fail(tr("The load has gone too far astray."))
    elseif tick then
      tick(m)
    end
  end
end

---Makes a mission one of the campaign's. The stage `go` brings the player to the scene, a stage with `tick` or `tow`
---is worked there, and a stage with `land` keeps its port open.
---@param scene LightsScene
---@param chapter Chapter
---@return MissionFile
function lights.chapter(scene, chapter)
  local offer = chapter.offer or error("a chapter needs an 'offer'")
  local on = chapter.on or {}
  offer.at = "bar"
  offer.ports = offer.ports or { OPEN_BAR, scene.bar }
  offer.when = scene.side and function() return campaign.lights_side == scene.side end or nil
  for _, stage in ipairs(chapter.stages) do
    if stage.id == "go" then
      stage.visit, stage.pos, stage.range, stage.traffic = scene.system, scene.meet, 450, false
      stage.start = function(m)
        keep_truce()
        lay(scene, m)
      end
    elseif stage.land then
      local start = stage.start
      stage.traffic, stage.tick = false, keep_truce
      stage.start = function(m)
        mission.camera(nil)
        keep_truce()
        if start then
          start(m)
        end
      end
    elseif stage.tick or stage.tow then
      stage_work(scene, stage --[[@as LightsStage]])
    end
  end
  local finish = on.finish
  on.finish = function(m, e)
    chapters.remove_ships(m.things or {})
    if finish then
      finish(m, e)
    end
  end
  on.abort = function() player.tell(tr("The job will keep. Ask in the bar at {}.", world.port(OPEN_BAR).name)) end
  on.fail = function() campaign.story_bar = OPEN_BAR end
  chapter.on, chapter.objects = on, chapter.objects or {}
  return chapters.mission(chapter)
end

lights.keep_truce = keep_truce

return lights
