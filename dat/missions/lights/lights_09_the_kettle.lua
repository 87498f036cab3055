local chapters, lights = require("chapters"), require("lights")

local at = lights.frame(-2500, -1500)
local FORK, GATE, BEACON = at(100, 0), at(900, 900), at(300, -1300)
local COOL = 330 -- m between the tug and the Kettle, inside which the line scorches
local SCORCH = 0.012 -- of the line's strength in each tick
local BOILS_EVERY, BOILS_FOR, STEAM = 13, 3, 26000 -- s, s and kN

---@param m table
local function lay(m)
  lights.build(m, "site_tooth", { { -1550, 80 }, { -1280, -330 }, { -650, 400 }, { -600, -420 }, { 750, -250 } })
  m.load = lights.put(m, "lights_kettle", at(-1200, 0))
end

---@param m table
local function boil(m)
  local kettle, line = m.load, chapters.line_on(m.load)
  local gap, time = player.ship:distance(kettle), world.time - m.began
  if line and time % BOILS_EVERY > BOILS_EVERY - BOILS_FOR then
    local side = time // BOILS_EVERY % 2 == 0 and 90 or -90
    lights.jet(kettle, (player.ship.pos - kettle.pos):unit():rotated(side) * STEAM, "#e8f0f4")
  end
  if line and gap < COOL then
    line:heat(SCORCH * world.fragility)
    world.effect("sparks", (kettle.pos + player.ship.pos) / 2, { size = 30, colour = lights.AMBER })
  end
  mission.objective(line and gap < COOL
    and tr("The line is scorching. Pay out until you are {} m from the Kettle. Now {} m", COOL, chapters.round(gap))
    or nil)
end

---@param m table
local function open_the_gate(m)
  campaign.lights_map, m.home = "gate", "lights_gate_nine"
  world.change("tangle", {
    description = "The short way through the Snarl. There is now somewhere to sit down.",
    stations = {
      lights_gate_nine = {
        name = "Gate Nine", pos = GATE + { 250, 250 }, radius = 170, sprite = "gfx/objects/lights_gate.svg", spin = 0,
        port = {
          description = "Three thousand Wreckers live in the waiting room of a dock that no longer exists, and it is \z
            warm for the first time. Anybody may land, since the traders were persuaded to put their name on the \z
            door. The arrivals board has been repainted, and says HERE.",
          faction = "traders", tags = { "den", "black_market", "chandler", "tow_gear" },
          market = { scrap = -0.8, textiles = -0.4, grain = 0.8, medicine = 0.9, water = 0.6 },
          size = 1, salvage = 1.4,
        },
      },
    },
    traffic = { jackdaws = false, ticks = false },
  })
  world.news("Waiting room reopens", "A port has appeared in Tangle. It pays well for wrecks, and does not ask.")
end

---@param m table
local function open_the_lane(m)
  campaign.lights_map, m.home = "lane", "smith"
  world.change("tangle", {
    description = "The short way through the Snarl, and the back door to Nettle, if you know which fog.",
    stations = {
      lights_kettle = { name = "The Kettle", pos = BEACON, radius = 90, sprite = "gfx/objects/lights_kettle.svg" },
    },
    fog = { lights_back_lane = { pos = { -2500, -3500 }, radius = 1500, sight = 700 } },
  })
  world.change("nettle", {
    description = "No longer a dead end. The Smiths have always wanted a back door.",
    links = { "rook", "tangle" },
    fog = { lights_smith = { pos = { -650, -250 }, radius = 2200, sight = 1100 } },
  })
  world.news("Smith harder to find", "A lane has opened between Tangle and Nettle, with a fog at each end. Three \z
    thousand more people are called Smith.")
end

---@type MissionFile
return lights.chapter({
  system = "tangle", at = at, meet = at(-600, 0), bar = "cut_and_shut", side = "wreckers", dust = 0.1, lay = lay,
}, {
  title = "Putting the Kettle on",
  text = "The Kettle, in Tangle, is the old boiler that makes the Snarl's fog. Tow it out from its rocks on at least \z
    330 m of line, or the line will burn. It boils over sideways. Then choose what it is to power, for good.",
  reward = 42000,
  load = 2200,
  pull = 65000,
  crew = 1,
  objects = { "lights_kettle", "lights_gate", "site_tooth" },
  offer = {
    after = { "lights_08_waiting_room" },
    talk = {
      { lights_carey = "You didn't think that the fog was weather? That's the Kettle. It's off the dock laundry, and \z
        it's the only big fire we've got." },
      { lights_carey = "It's hot, so let out plenty of line and stay at the end of it. It spits, first one side and \z
        then the other. Get it clear of the rocks, and then we'll think where it goes." },
    },
  },
  stages = {
    { id = "go", objective = "Fly to the Kettle, in Tangle" },
    {
      id = "draw", retry = true, objective = "Tow the Kettle out to the ring, on at least 330 m of line",
      tow = "m.load", pos = FORK, range = 200, tick = boil,
    },
    {
      id = "choose", traffic = false,
      talk = {
        { lights_carey = "Now. It can warm Gate Nine, and we'd have a port here in Tangle, with a yard and a front \z
          door, where anybody could find us." },
        { lights_carey = "Or it can drive a beacon, and open a back lane to Nettle, with fog over both ends. We'd all \z
          be Smiths, and nobody would find us again. I've been deciding for people since I was fourteen. You do it." },
      },
      choices = {
        { text = "Warm Gate Nine. Open a new port in Tangle.", id = "gate", next = "gate" },
        { text = "Drive the beacon. Open a hidden lane to Nettle.", id = "lane", next = "lane" },
      },
    },
    {
      id = "gate", objective = "Bring the Kettle to rest by Gate Nine, on a long line", next = "home",
      tow = "m.load", pos = GATE, range = 200, tick = boil,
      start = function(m)
        m.plan = "gate"
        m.gate = lights.put(m, { based_on = "lights_gate", fixed = true }, GATE + { 550, -150 })
      end,
    },
    {
      id = "lane", objective = "Bring the Kettle to rest at the beacon's mooring, on a long line",
      tow = "m.load", pos = BEACON, range = 200, tick = boil,
    },
    {
      id = "home", land = "m.home",
      start = function(m)
        world.effect("ring", m.load.pos, { size = 700, colour = lights.AMBER })
        world.remove(m.load)
        if m.plan == "gate" then
          world.remove(m.gate)
        end
        -- The map changes once, even if the mission is given up here and flown again.
        local open = (campaign.lights_map or m.plan) == "gate" and open_the_gate or open_the_lane
        open(m)
      end,
      radio = { { lights_carey = "There she sings. Come in, and we'll see if the taps work." } },
    },
    {
      id = "end",
      talk = {
        "A label has come by the mail, tied to nothing. It says: One squadron, six ships, Tangle, tomorrow. One \z
          powder \z
          ship, to finish. I am ordered aboard her. This label was not sent.",
        { lights_carey = "He's crossed his sevens. Bar, chick. Now." },
      },
    },
  },
})
