local chapters = require("chapters")
local lights, loads = require("lights"), require("loads")

local at = lights.frame(1200, 2900)
local NARROWS, COMMITTED = at(-100, 0).x, at(-380, 0).x
local OFFSET = 320 -- m from the middle rock to the channel on one side, and to the Pudding on the other
local LEEWAY = 120 -- m
local SPEED, SIDEWAYS = 30, 22 -- m/s

---Which side of the middle rock the player wants her: 1 for the channel, and -1 for the Pudding.
---@return integer
local function side()
  return lights.is_wrecker() and -1 or 1
end

---@param m table
local function lay(m)
  local way = side()
  lights.build(m, "site_tooth", { { -100, 0 }, { -100, 2 * OFFSET }, { -160, 2 * OFFSET + 250 } })
  lights.pudding(m, at(-100, -OFFSET - 40), 200)
  world.current({
    system = m.system, pos = at(700, way * 900), to = at(700, way * -350), radius = 220, vel = { 0, way * -45 },
    drag = 0.3,
  })
  m.front = lights.put(m, { based_on = "lights_lamp", name = tr_noop("Front lamp") }, at(280, way * -OFFSET))
  m.rear = lights.put(m, { based_on = "lights_lamp", name = tr_noop("Rear lamp") }, at(700, way * -720))
  m.ship = lights.vessel(m, "wherry", tr_noop("Plain Dealing"), at(-1650, way * -OFFSET))
  m.load, m.post, m.target = m.front, at(280, way * OFFSET), at(-100, way * OFFSET)
end

---Where the line through the two lamps passes the rocks, if they are far enough apart to give one.
---@param m table
---@return Vector?
local function aim_of(m)
  local line = m.front.pos - m.rear.pos
  return line.x < -150 and m.front.pos + line * ((NARROWS - m.front.pos.x) / line.x) or nil
end

---@param m table
local function run_in(m)
  local aim, ship = aim_of(m), m.ship
  local miss = aim and math.abs(aim.y - m.target.y) or math.huge
  local line = m.front.pos - m.target
  m.goal = m.target + line * (800 / math.max(line.x, 150))
  if aim then
    world.effect("beam", m.rear, { to = aim, size = 25, colour = miss < LEEWAY and lights.GREEN or lights.RED })
  end
  if not m.is_coming and miss < LEEWAY then
    m.is_coming = true
    mission.radio({ { control = tr("Plain Dealing. Two greens in line. Coming in on them. Out."), name = ship.name } })
  end
  if m.is_coming then
    lights.sail(ship, { SPEED, aim and loads.within((aim.y - ship.pos.y) / 4, SIDEWAYS) or 0 })
  end
  if m.is_coming then
    mission.camera(m.target, 3600)
  end
  if ship.pos.x < COMMITTED then
    mission.objective(miss < LEEWAY
      and tr("Hold the lamp there against the tide. She has {} m to run", chapters.round(COMMITTED - ship.pos.x))
      or tr("Tow the rear lamp to the marker, until the line through both lamps turns green"))
  elseif math.abs(ship.pos.y - m.target.y) < LEEWAY then
    mission.next()
  else
    mission.fail(tr("She came in on the wrong line. Keep the rear lamp on its marker until she is at the rocks."))
  end
end

---@param m table
local function arrive(m)
  lights.show(m.target)
  lights.sail(m.ship, chapters.capped((m.target - m.ship.pos) / 2, SPEED))
  if m.ship:distance(m.target) < 40 or world.time > m.began + 15 then
    if lights.is_wrecker() then
      m.ship:disable()
      world.effect("ring", m.ship, { size = 220, colour = lights.AMBER })
      lights.say("carey", tr("Plop. Not a cup broken. Somebody put the soup on."))
    else
      m.ship:hold()
      lights.say("sundry", tr("One freighter, afloat. She will anchor there for the night, against advice."))
    end
    mission.next()
  end
end

---@type MissionFile
return lights.chapter({ system = "hook", at = at, meet = at(330, 0), bar = "cut_and_shut", lay = lay }, {
  title = "Leading lights",
  reward = 18000,
  load = 120,
  objects = { "lights_lamp", "site_tooth" },
  setup = function()
    return {
      text = lights.is_wrecker()
        and tr("A grain ship steers through Hook by keeping two lamps in line. Move the front lamp, and hold the rear \z
          one against the tide, so that their line takes her into a soft dust bank.")
        or tr("Two lamps in Hook have been moved, to lead a grain ship aground. Put the front lamp back, and hold the \z
          rear one against the tide, so that their line takes her through the channel."),
    }
  end,
  offer = {
    after = { "lights_03_left_luggage" },
    talk = function()
      return lights.is_wrecker() and {
        { lights_carey = tr("The Plain Dealing's due through Hook with a winter's grain, all insured. She keeps two \z
          lamps in line, one behind the other, and goes where they point.") },
        { lights_carey = tr("Move the front one to my mark. Then hold the back one in the tide, so that they point \z
          at the Pudding. That's our dust bank. It's never hurt anybody but underwriters.") },
      } or {
        { lights_sundry = tr("One grain ship, the Plain Dealing, due through Hook. Two lamps, which she keeps in \z
          line. Both have been moved, by somebody who dusted them.") },
        { lights_sundry = tr("Put the front lamp back on my mark. The rear one has had its mooring stolen, so you \z
          will hold it in the tide until she is through. One mooring, temporary: yourself.") },
      }
    end,
  },
  stages = {
    { id = "go", objective = "Fly to the leading lights, in Hook" },
    {
      id = "front", retry = true, objective = "Bring the front lamp to rest in the ring",
      tow = "m.front", pos = "m.post", range = 110,
    },
    {
      id = "rear", objective = "Harpoon the rear lamp", mark = { "m.rear", "m.goal" }, tick = run_in,
      resume = function(m) m.front:place({ pos = m.post }) end,
      start = function(m)
        -- It is made fast, so that the tug's line cannot sweep it away on the way to the other.
        local pos = m.front.pos
        world.remove(m.front)
        m.front = lights.put(m, { based_on = "lights_lamp", fixed = true }, pos)
        m.load, m.goal = m.rear, m.post + { 420, 0 }
      end,
      radio = { { lights_pipit = "It works like a lever. Move the back lamp one way, and the line goes the other." } },
    },
    { id = "arrive", objective = "Watch her come in", mark = { "m.ship" }, tick = arrive },
    {
      id = "home", objective = "Land at False Light", land = "false_light",
      start = function(m) lights.moor(m.rear) end,
    },
    {
      id = "end",
      talk = function()
        return lights.is_wrecker() and {
          tr("The crew of the Plain Dealing are given soup and a receipt. The mate says that it is his third time, \z
            and asks whether there is any of the pea."),
          { lights_carey = tr("Now we've only to fetch her in. Have yours, and come to the bar.") },
        } or {
          tr("Mr Sundry is served at False Light in dead silence. His helping is twice the size of yours."),
          { lights_sundry = tr("Word from the anchorage. Engines, two, removed in the night. Come to the bar.") },
        }
      end,
    },
  },
})
