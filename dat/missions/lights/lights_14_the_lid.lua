local chapters = require("chapters")
local lights = require("lights")

local at = lights.frame(-2500, -1500)
local MIDDLE, BEACON, ROAD = at(0, 0), at(1250, 500), at(-200, 1350)
local CIRCLE, SPEED = 520, 30 -- m and m/s of the Kettle's wandering
local ASTERN, CLOSE = 230, 130 -- m from the Kettle to where the lid must be, and how near to that
local CLAMPING = 24 -- s

---@param m table
local function lay(m)
  lights.build(m, "site_tooth", { { 0, 0 }, { 1050, -500 }, { -1000, 800 }, { 600, 1150 } })
  m.kettle = lights.put(m, "lights_kettle", at(0, -CIRCLE))
  m.load, m.clamped = lights.put(m, "lights_lid", at(-1150, -650)), 0
end

---@param m table
local function chase(m)
  local kettle = m.kettle
  local out = kettle.pos - MIDDLE
  local wanted = out:unit():rotated(90) * SPEED + chapters.capped(out:unit() * ((CIRCLE - out:length()) / 4), SPEED)
  lights.jet(kettle, (wanted - kettle.vel - world.pull(kettle.pos, kettle.vel)) * kettle.mass, "#e8f0f4")
  m.goal = MIDDLE + out:rotated(-math.deg(ASTERN / CIRCLE))
  local off = m.load:distance(m.goal)
  if off < CLOSE then
    m.clamped = m.clamped + chapters.TICK
    world.effect("beam", m.load, { to = kettle, size = 30, colour = lights.GREEN })
  end
  mission.objective(tr("Keep the lid within {} m of the marker, astern of the Kettle. Now {} m. Clamps: {}%",
    CLOSE, chapters.round(off), chapters.round(100 * m.clamped / CLAMPING)))
  if m.clamped >= CLAMPING then
    world.effect("ring", kettle, { size = 900, colour = lights.GREEN })
    world.remove(m.load)
    m.fog:remove()
    m.load = kettle
    mission.next()
  end
end

---@param m table
local function light_the_lane(m)
  campaign.lights_map, m.home = "clear", "last_orders"
  world.change("tangle", {
    description = "The short way through the Snarl. It can now be seen, and has not been improved by it.",
    stations = {
      lights_kettle = { name = "Tangle Light", pos = BEACON, radius = 110, sprite = "gfx/stations/lighthouse.svg" },
    },
    fog = { the_recommended_route_1 = false },
    traffic = { jackdaws = false, ticks = false },
  })
  world.change("hook", { links = { "gallows", "scuttle", "tangle" } })
  world.news("Tangle visible", "The fog has lifted from the Recommended Route, and a lane has opened from Tangle to \z
    Hook. Several pilots have asked for the fog back.")
end

---@param m table
local function make_it_true(m)
  campaign.lights_map, m.home = "post", "false_light"
  world.change("hook", {
    description = "Charts show a Guild rescue post here. To general surprise, there is one.",
    stations = {
      false_light = {
        name = "True Light", sprite = "gfx/stations/lighthouse.svg",
        port = {
          description = "This is a Guild rescue post, and now goes all the way back. It is staffed by Wreckers, who \z
            reach a casualty faster than any crew in the service and have to be reminded to leave the fittings. The \z
            signwriter had only five letters to do, and has been asked about all of them.",
          faction = "traders", tags = { "den", "chandler", "tow_gear", "guild_stores" }, salvage = 1.5, upkeep = 0.5,
        },
      },
    },
    fog = { the_welcome_1 = false },
    traffic = { magpies = false, ticks = false },
  })
  world.news("Rescue post turns out to be one", "False Light, in Hook, has reopened as True Light. It is open to all, \z
    pays well for wrecks, and mends at half price.")
end

---@type MissionFile
return lights.chapter({
  system = "tangle", at = at, meet = at(-1000, -350), bar = "cut_and_shut", side = "receiver", dust = 0.1, lay = lay,
}, {
  title = "Keeping the lid on",
  text = "The Kettle, which makes the Snarl's fog, is going round and round a rock in Tangle. Tow its lid along just \z
    astern of it until the clamps bite. Then choose what it is to power, for good, and haul it there.",
  reward = 42000,
  load = 2200,
  pull = 65000,
  crew = 1,
  standing = { guild = 6 },
  objects = { "lights_kettle", "lights_lid", "site_tooth" },
  offer = {
    after = { "lights_13_the_launch" },
    talk = {
      { lights_sundry = "One boiler, laundry, from the old dock. It has had its lid off for sixty years, which is the \z
        fog. It is at present going round a rock in Tangle, under its own steam." },
      { lights_sundry = "One lid, which has been in my stores throughout, described as a dish. Tow it along just \z
        behind the Kettle, and keep pace. The clamps will do the rest." },
    },
  },
  stages = {
    { id = "go", objective = "Fly to the Kettle's lid, in Tangle" },
    {
      id = "chase", retry = true, objective = "Harpoon the lid", mark = { "m.load", "m.goal" }, tick = chase,
      start = function(m) m.goal = m.kettle.pos end,
      radio = { { lights_carey = "Don't chase it, chick, wait for it to come round. Same as with toddlers." } },
    },
    {
      id = "choose", traffic = false,
      talk = {
        "The lid goes home, and the fog thins. It turns out that Tangle has stars.",
        { lights_sundry = "One fire, large, to be disposed of. It would run a true light here, which would clear \z
          Tangle and open a lane to Hook. That is what the Guild would like." },
        { lights_sundry = "Or it would run False Light as a real rescue post, with wages for the Wreckers and a good \z
          yard for you. That is not in my instructions. The finder has the say." },
      },
      choices = {
        { text = "Clear Tangle, and open a lane to Hook.", id = "clear", next = "clear" },
        { text = "Make False Light a real rescue post.", id = "post", next = "post" },
      },
    },
    {
      id = "clear", objective = "Haul the Kettle to rest in the ring, where the new light will stand", next = "home",
      tow = "m.load", pos = BEACON, range = 200, start = function(m) m.plan = "clear" end,
    },
    {
      id = "post", objective = "Haul the Kettle to rest in the ring, for the Wreckers' tugs to collect",
      tow = "m.load", pos = ROAD, range = 200,
    },
    {
      id = "home", land = "m.home",
      start = function(m)
        world.effect("ring", m.load.pos, { size = 700, colour = lights.GREEN })
        world.remove(m.load)
        -- The map changes once, even if the mission is given up here and flown again.
        local change = (campaign.lights_map or m.plan) == "clear" and light_the_lane or make_it_true
        change(m)
      end,
      radio = { { lights_sundry = "Received, with thanks. I do not often get to write the second part." } },
    },
    {
      id = "end",
      talk = {
        { lights_sundry = "The squadron is countermanded. Tomorrow the Wreckers go through Tangle to collect their \z
          pardons: eight ships, three thousand persons, one route." },
        { lights_sundry = "Missing since this morning: Skua, six lamps, and every smoke pot in Scuttle. I do not like \z
          how that adds up. I shall be in the bar." },
      },
    },
  },
})
