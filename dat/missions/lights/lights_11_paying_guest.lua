local lights = require("lights")

local at = lights.frame(1200, -2200)
local GATES = { { x = -250, phase = 0 }, { x = 450, phase = 9 }, { x = 1150, phase = 2 } }
local LIT, DARK = 12, 11 -- s
local WIDTH = 300 -- m from the middle of the passage to each wall
local ALARMS = 2

---@param m table
local function lay(m)
  local walls = { { -1000, 0, 90 } }
  for x = -640, 1280, 640 do
    walls[#walls + 1] = { x, WIDTH + 45, 0 }
    walls[#walls + 1] = { x, -WIDTH - 45, 0 }
  end
  lights.build(m, "site_scrap_boom", walls)
  for _, gate in ipairs(GATES) do
    lights.build(m, "site_false_lamp", { { gate.x, WIDTH + 20 }, { gate.x, -WIDTH - 20 } })
  end
  world.current({ system = m.system, pos = at(-400, 0), to = at(1400, 0), radius = WIDTH, vel = { 30, 0 }, drag = 0.2 })
  m.load, m.alarms = lights.put(m, "lights_cabin", at(-810, 0)), 0
end

---@param m table
local function sweep(m)
  m.gate = nil
  for _, gate in ipairs(GATES) do
    local time, x = (world.time - m.began + gate.phase) % (LIT + DARK), at(gate.x, 0).x
    local is_lit = time < LIT
    if is_lit then
      world.effect("beam", at(gate.x, WIDTH), { to = at(gate.x, -WIDTH), size = 90, colour = lights.RED })
    end
    if is_lit and math.abs(m.load.pos.x - x) < m.load.radius and lights.is_due(m, "alarm", 8) then
      m.alarms = m.alarms + 1
      world.sound("alarm")
      if m.alarms < ALARMS then
        lights.say("skua", tr("Skua heard something. If Skua hears it again, Skua will get up."))
      end
    end
    if not m.gate and m.load.pos.x < x + m.load.radius then
      m.gate = { x = x, is_lit = is_lit, left = (is_lit and LIT or LIT + DARK) - time }
    end
  end
  mission.objective(m.gate and (m.gate.is_lit
    and tr("Hold the cabin back from the red beam. It goes out in {} s", math.ceil(m.gate.left))
    or tr("The next beam is out for {} s. Pull the cabin through, or wait", math.ceil(m.gate.left))) or nil,
    m.gate and m.gate.is_lit and { "reverse" } or nil)
  if m.alarms >= ALARMS then
    mission.fail(tr("The cabin broke a beam twice. Get behind it, and hold it against the draught until the dark."))
  end
end

---@type MissionFile
return lights.chapter({
  system = "rook", at = at, meet = at(1900, 0), bar = "false_light", side = "receiver", lay = lay,
}, {
  title = "The paying guest",
  text = "Skua keeps a hostage in a cabin at the end of a passage in Rook. Tow it out past three beams that blink. \z
    They ignore your tug, but not the cabin, and a draught carries it toward them.",
  reward = 22000,
  load = 260,
  standing = { guild = 4 },
  objects = { "lights_cabin", "site_scrap_boom", "site_false_lamp" },
  offer = {
    after = { "lights_05_the_prize" },
    talk = {
      { lights_sundry = "One surveyor of lights, Miss Amory, elderly, held in Rook these two years. She knows where \z
        every false lamp is, having complained of each. Her office will not pay, and has let her desk." },
      { lights_sundry = "Her cabin is tagged, and must not touch the three beams. Each goes out for eleven seconds. \z
        There is a draught, outward, so the work is mostly in holding her back. I am told that it always was." },
    },
  },
  stages = {
    { id = "go", objective = "Fly to the mouth of Skua's passage, in Rook" },
    {
      id = "out", retry = true, objective = "Bring the cabin to rest in the ring",
      tow = "m.load", pos = at(1800, 0), range = 200, tick = sweep,
      radio = { { lights_sundry = "The cabin is at the far end. Fly straight in. You are not worth an alarm." } },
    },
    {
      id = "home", objective = "Land at the Lodgings", land = "lodgings",
      start = function(m)
        lights.moor(m.load)
        mission.adjust(tr("Waking Skua"), -3000 * m.alarms)
      end,
      radio = { { lights_sundry = "One surveyor, recovered, critical. She wishes to hand in her key." } },
    },
    {
      id = "end",
      talk = {
        "Miss Amory's list has forty lamps on it. Thirty-seven are Mother Carey's, and stand over soft dust. Three \z
          are Skua's, and stand over rock.",
        { lights_sundry = "Lives lost to the thirty-seven, in sixty years: none. I had noticed, and had supposed it \z
          to be a fault in my addition. We will take the three first. I shall be in the bar." },
      },
    },
  },
})
