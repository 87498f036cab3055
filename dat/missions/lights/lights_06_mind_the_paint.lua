local lights = require("lights")

local at = lights.frame(1200, -2200)
local START, SAFE = at(-1200, 0), at(1200, 0)
local REACH = 640 -- m that a picket shoots
local COVER = 120 -- m from the sign's middle within which a shot is stopped
local STANDS_OFF = 240 -- m from the bus to the best place for the sign
local SPEED, RELOAD, HITS = 26, 2, 12 -- m/s, s, and hits that the bus can take

---@param m table
local function lay(m)
  m.pickets = {
    lights.vessel(m, "harrier", tr_noop("Guild picket"), at(-600, 520), -90),
    lights.vessel(m, "harrier", tr_noop("Guild picket"), at(700, -520), 90),
  }
  lights.build(m, "site_tooth", { { -700, -620 }, { 750, 640 }, { -1750, -250 } })
  m.bus = lights.vessel(m, "mule", tr_noop("School bus"), START)
  m.load, m.hits = lights.put(m, "lights_sign", at(-1650, 600)), 0
end

---@param m table
---@param picket Ship
local function shoot(m, picket)
  local way, to_sign = m.bus.pos - picket.pos, m.load.pos - picket.pos
  local along = to_sign:dot(way:unit())
  local is_covered = along > 0 and along < way:length() and math.abs(to_sign:dot(way:unit():rotated(90))) < COVER
  local hit = is_covered and picket.pos + way:unit() * math.max(along - 50, 0) or m.bus.pos
  world.effect("beam", picket, { to = hit, size = 10, colour = is_covered and lights.GREEN or lights.RED })
  if not lights.is_due(m, "shot", RELOAD) then
    return
  end
  world.effect("beam", picket, { to = hit, size = 70, colour = "#58a6ff" })
  world.effect("sparks", hit, { size = 70, colour = lights.AMBER })
  world.sound("heavy_gun", picket.pos)
  if not is_covered then
    m.hits = m.hits + 1
  elseif lights.is_due(m, "pipit", 1000) then
    lights.say("pipit", tr("Oh, right in the ampersand. Still, he must have been looking at it."))
  end
end

---@param m table
local function cross(m)
  local bus, first = m.bus, m.pickets[1]
  local picket = (bus.pos.x < first.pos.x or bus:distance(first) < REACH) and first or m.pickets[2]
  lights.sail(bus, (SAFE + { 300, 0 } - bus.pos):unit() * SPEED)
  m.goal = bus.pos + (picket.pos - bus.pos):unit() * STANDS_OFF
  if picket ~= first and lights.is_due(m, "change", 1000) then
    lights.say("carey", tr("That's one. The other's on the far side, so cross over. Look both ways."))
  end
  if bus:distance(picket) < REACH then
    shoot(m, picket)
  end
  mission.objective(tr("Keep the sign on the marker, between the bus and the picket. Hits: {} of {}", m.hits, HITS))
  if m.hits >= HITS then
    mission.fail(tr("The bus was stopped and turned back. Keep the sign in the picket's line of fire."))
  elseif bus.pos.x > SAFE.x - 100 then
    mission.next()
  end
end

---@type MissionFile
return lights.chapter({
  system = "rook", at = at, meet = at(-1400, 750), bar = "false_light", side = "wreckers", lay = lay,
}, {
  title = "Mind the paint",
  text = "Two automatic Guild pickets in Rook fire on anything with a Wrecker's registration. Tow Mr Pipit's \z
    armour-plate sign beside the school bus, and keep it between the bus and each picket in turn.",
  reward = 22000,
  load = 200,
  objects = { "lights_sign", "site_tooth" },
  offer = {
    after = { "lights_05_the_prize" },
    talk = {
      { lights_carey = "I'm moving the little ones to the Lodgings. The Guild's left two pickets on the way, with \z
        nobody in them to be ashamed. One's on the left, and then one's on the right." },
      { lights_pipit = "You're to have my SAFE & SOUND. It's on battleship plate, for the finish. Tow it between the \z
        bus and the guns. It was eleven weeks' work, but I expect that a child is more." },
    },
  },
  stages = {
    { id = "go", objective = "Meet the school bus, in Rook" },
    {
      id = "ready", retry = true, objective = "Bring the sign to the ring, beside the bus",
      tow = "m.load", pos = START + { 150, 190 }, range = 130,
    },
    {
      id = "cross", objective = "Keep the sign between the bus and the picket", mark = { "m.load", "m.goal" },
      tick = cross, start = function(m) m.goal = m.load.pos end,
      radio = { { lights_carey = "Off we go. Heads down, everybody, and we'll have the one about the bottles." } },
    },
    {
      id = "home", objective = "Land at the Lodgings", land = "lodgings",
      start = function(m)
        lights.moor(m.load)
        m.bus:hold()
        mission.adjust(tr("Windows in the bus"), -300 * m.hits)
      end,
      radio = { { lights_carey = "All here, and only two sick. Say thank you to the tug." } },
    },
    {
      id = "end",
      talk = {
        "The hostages at the Lodgings have been asked to double up. The banker is teaching long division, with \z
          examples from his own ransom.",
        { lights_pipit = "A girl on the bus asked who did the curly bit. I had to go and stand in a cupboard." },
        { lights_carey = "Skua's sold us, chick. He's told the Guild where we hide, for a pardon. Come to the bar." },
      },
    },
  },
})
