local chapters, lights = require("chapters"), require("lights")

local at = lights.frame(1200, 2900)
local LEE = at(-150, -680)
local TEETH = at(1350, 0).x
local NEXT_BOAT = 14 -- s from hooking one boat to the launch of the next
local BOATS = {
  { key = "first", name = tr_noop("Number one boat"), mass = 60, radius = 24, north = -90 },
  { key = "second", name = tr_noop("Number two boat"), mass = 90, radius = 28, north = 150 },
  { key = "third", name = tr_noop("The galley"), mass = 520, radius = 44, north = 30 },
}

---@param m table
local function lay(m)
  world.current({ system = m.system, pos = at(-1250, 0), to = at(1500, 0), radius = 280, vel = { 58, 0 }, drag = 0.5 })
  lights.build(m, "site_tooth", { { -1560, 60 }, { 1560, -210 }, { 1600, 20 }, { 1540, 240 }, { 450, -480 } })
  lights.build(m, "site_false_lamp", { { -1500, 330 } })
  lights.put(m, { based_on = "lights_prize", name = tr_noop("Amiable"), fixed = true }, at(-1370, -60), {
    heading = 150,
  })
  lights.vessel(m, "wherry", tr_noop("Mother Carey's barge"), LEE + { 0, -330 })
end

---@param m table
---@param number integer
local function launch(m, number)
  local boat = BOATS[number]
  if boat and not m[boat.key] then
    m[boat.key] = lights.put(m, { based_on = "lights_boat", name = boat.name, mass = boat.mass, radius = boat.radius },
      at(-1180, boat.north), { spin = 10 })
    m[boat.key]:say(tr("Boat away!"))
  end
end

---@param number integer
---@param stage LightsStage
---@return LightsStage
local function rescue(number, stage)
  stage.tow, stage.pos, stage.range = "m.load", LEE, 220
  stage.start = function(m)
    if m.load then
      lights.moor(m.load)
    end
    launch(m, number)
    m.load, m.hooked = m[BOATS[number].key], nil
  end
  stage.tick = function(m)
    m.hooked = m.hooked or chapters.line_on(m.load) and world.time
    if m.hooked and world.time > m.hooked + NEXT_BOAT then
      launch(m, number + 1)
    end
    for _, boat in ipairs(BOATS) do
      if m[boat.key] and m[boat.key].pos.x > TEETH then
        mission.fail(tr("A boat went into the teeth. Pull each one sideways out of the race first, and then home."))
      end
    end
  end
  return stage
end

---@type MissionFile
return lights.chapter({ system = "hook", at = at, meet = at(-800, -420), lay = lay }, {
  title = "Everybody off first",
  text = "A ship has been wrecked at the head of a tide race in Hook, with her crew aboard. Catch her three boats as \z
    they come down, and pull each sideways into slack water before it reaches the rocks.",
  reward = 16000,
  load = 520,
  standing = { traders = 3 },
  objects = { "lights_boat", "lights_prize", "site_tooth", "site_false_lamp" },
  offer = {
    after = { "lights_01_one_lamp" },
    talk = {
      { lights_carey = "Mother Carey. I do the lamps. Sit up, chick. Now, we put a ship on something soft, we get \z
        everybody off, we give them soup, and then we take her to bits. That's manners." },
      { lights_carey = "Young Skua has put one on something hard, in Hook, and gone off with the safe. Her boats will \z
        come down the race one at a time. Pull them out sideways, and bring them to my barge." },
      { lights_carey = "I was fourteen on the night of the Dark, at Gate Nine, with sixty little ones who'd been told \z
        to wait there. I've not left anybody on anything since." },
    },
  },
  stages = {
    { id = "go", objective = "Fly to the tide race, in Hook" },
    rescue(1, {
      id = "first", retry = true, objective = "Catch the first boat, and bring it out of the race to the ring",
      radio = { { lights_carey = "Go along with it, hook it, and then straight for the side. No paddling." } },
    }),
    rescue(2, {
      id = "second", objective = "Catch the second boat, on the far side of the race",
      radio = { { lights_skua = "Skua sees a tug picking up Skua's litter. Skua is touched." } },
    }),
    rescue(3, {
      id = "third", objective = "Catch the galley, 520 t. Get it out of the race before you turn for the ring",
      radio = { { lights_carey = "The cook wouldn't leave his stove, so he's brought it. Both hands, chick." } },
    }),
    {
      id = "home", objective = "Land at False Light", land = "false_light",
      start = function(m) lights.moor(m.load) end,
      radio = { { lights_carey = "Nineteen, twenty, and a cook. There we are. Come in and get warm." } },
    },
    {
      id = "end",
      talk = function()
        local ending = campaign.story_ending
        return {
          { lights_pipit = tr("Pipit, signwriter. You came in past RESCUE POST? You didn't happen to notice the R? \z
            No. People are generally screaming.") },
          { lights_carey = tr("We put the first lamps out for our mothers, you know, to find the way in. Somebody \z
            else's ship came instead, and it was full of tinned pears. We'd not eaten for six days.") },
          { lights_carey = ending == "home" and tr("Some of them have come home now, and lovely. Mine were on the \z
            dock side of the door, so I still do the lamps.")
            or ending == "light" and tr("I know what you did at Ninth. Others won't have you in the house. But we'd \z
              been told to wait, and somebody had to say that we could stop.")
            or tr("So I still do the lamps. You never know who's coming.") },
          tr("She has another job, and will be in the bar."),
        }
      end,
    },
  },
})
