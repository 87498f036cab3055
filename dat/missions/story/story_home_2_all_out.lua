local story = require("story")

local SAFE = 800 -- m from the socket
local CROWD = { "coracle", "mule", "wherry", "petrel", "barge" }
local CROWD_SIZE, CROWD_RADIUS = 15, 1900

---@param hull string
---@param name string
---@param pos number[]
---@param vel number[]
---@return Ship
local function adrift(hull, name, pos, vel)
  return world.spawn({ based_on = hull, name = name, armour = 2500, price = 0 }, {
    system = "ninth", pos = pos, vel = vel, spin = 8, disabled = true,
  })
end

---@param m table
local function flare(m)
  for _, fuel in ipairs({ m.oil, m.wick }) do
    fuel:damage(1e6)
  end
  m.crowd = {}
  for i = 1, CROWD_SIZE do
    local angle = 2 * math.pi * i / CROWD_SIZE
    m.crowd[i] = world.spawn(CROWD[i % #CROWD + 1], {
      system = "ninth", faction = "traders", heading = math.deg(angle),
      pos = { story.SOCKET[1] + CROWD_RADIUS * math.cos(angle), story.SOCKET[2] + CROWD_RADIUS * math.sin(angle) },
    })
  end
  m.ferry = adrift("coracle", tr_noop("School ferry"), { -1500, -700 }, { -45, -50 })
end

local function change_the_reach()
  campaign.story_ending = "home"
  story.raise_to("wreckers", 30)
  -- Resented, but never so much that a port closes.
  story.lower_to("guild", -5)
  story.lower_to("compact", -10)
  world.change("ninth", {
    faction = "traders",
    description = "Four thousand people live here who are sixty years behind with the news.",
    sky = { haze = "#44301a", glow = "#96621e" },
    stations = {
      new_wick = { name = "The Wick", pos = story.SOCKET, radius = 55, sprite = "gfx/stations/beacon.svg" },
      lamp_house = {
        name = "Late Arrivals",
        port = {
          description = "Those who had nobody left to go home to have stayed, and the Lamp House is now a town. The \z
            music is sixty years old and so are the prices, until somebody explains. Grey-haired Wreckers visit on \z
            Sundays, and are told by their parents to sit up straight.",
          tags = { "city", "chandler", "tow_gear", "black_market" },
          market = { spirits = -0.8, textiles = -0.6, electronics = 1, medicine = 0.8, grain = 0.7, machinery = 0.6 },
          size = 1.5, salvage = 1.2,
        },
      },
    },
    traffic = { ferry = { ship = "coracle", count = 2, faction = "traders", ai = "trader", pos = { 0, 1200 } } },
  })
  world.change("cinder", {
    description = "The Compact's oldest smelter. It can no longer be seen from the next system.",
    stations = {
      cinder_works = {
        port = {
          description = "Number One furnace went out on the sixth day, after the members had voted in the doors. It \z
            has set solid, with a third of the station inside it. Those who have stayed break wrecks by hand, and \z
            have bought some chairs, there being time now to sit.",
          market = { alloys = 0.6, machinery = 0.3, scrap = -0.4, ore = -0.6, volatiles = -0.3, grain = 0.9 },
          size = 0.8, salvage = 0.7,
        },
      },
    },
  })
  world.change("gallows", {
    description = "Nobody's system, with a public house in it. Most of the trouble has gone home to its mother.",
    traffic = { magpies = false, ticks = false },
  })
  world.news("212 ships arrive, late", "Four thousand people have come out of the jump alive. The second Dark lasted \z
    nine days and cost thirty-one lives, and the furnace at Cinder Works.")
end

---@type MissionFile
return story.chapter("lamp_house", {
  title = "Ready when you are",
  text = "Set the oil beside the Wick and stand clear. Then catch whatever comes out without engines.",
  reward = 14000,
  load = 800,
  standing = { traders = 20, lamplighters = 10 },
  offer = {
    after = { "story_home_1_oil" },
    talk = {
      { ansa = "Bring the oil to rest by the Wick, and get well away. If I'm right, it'll be crowded. If I'm wrong, \z
        I've turned off the Reach for a bonfire." },
      { bram = "Some will come out with no engines. I've got forty tugs standing by, and Vane's sent the lot and lost \z
        the invoice. Take whichever I call for you." },
    },
  },
  stages = {
    {
      id = "set", objective = "Bring the oil to rest in the ring",
      tow = "m.oil", system = "ninth", pos = { story.SOCKET[1] + 350, story.SOCKET[2] }, range = 250,
      start = story.open_lamp_house,
      spawn = {
        oil = { object = "story_oil", pos = { 100, 900 }, spread = 0 },
        wick = { object = "story_old_wick", pos = story.SOCKET, spread = 0 },
      },
    },
    {
      id = "clear", objective = "Stand clear: fly to the marker",
      visit = "ninth", pos = { story.SOCKET[1] + SAFE, story.SOCKET[2] + SAFE }, range = 250,
      start = function(m)
        player.ship:let_go()
        m.oil:place({ vel = { 0, 0 } })
        player.tell("The cranes have the oil. Stand clear.", true)
      end,
    },
    { id = "flare", objective = "Watch", survive = 3, start = flare },
    {
      id = "ferry", objective = "Catch the school ferry, and land it at the Lamp \z
        House", tow = "m.ferry", to = "m.house",
      talk = {
        "For eleven seconds it is noon at Ninth. Then every beacon in the Reach goes out, and two hundred and twelve \z
          ships ask at once who is in charge here.",
        { bram = "Look at them. Look at them all! Pilot, there's a school ferry tumbling out past you, and she's \z
          yours." },
      },
    },
    {
      id = "patience", objective = "Catch the Patience, and land her at the Lamp House",
      tow = "m.patience", to = "m.house",
      start = function(m) m.patience = adrift("bollard", tr_noop("Patience"), { -300, 1300 }, { -30, 85 }) end,
      talk = {
        "Thirty children get off, and are counted by a teacher who wants to know who will be paying for the delay.",
        { bram = "One more, going fast. It's a tug. She burned out her engines shoving the others clear, and she says \z
          to see to them first." },
      },
      on = {
        tether = function(m, e)
          if e.ship == player.ship and e.target == m.patience then
            player.tell("Two pulls come up the line.", true)
          end
        end,
      },
    },
    {
      id = "nine_days",
      talk = {
        "Then there are nine days, with four thousand people in a house built for ninety. Somebody eats the cake.",
        "Gannet spends them sitting next to a young man of twenty-six, who keeps asking about the coat.",
        "On the ninth day Lucan works the winch himself, very slowly, and the new Wick lights. The first thing \z
          through is Holt's list. There are thirty-one names on it, and the furnace.",
        { bram = "Sixth day, they say. I'd vote the same, but I shan't be going home for a bit. The skipper of the \z
          Patience is asking for you in the bar." },
      },
    },
  },
  on = { finish = change_the_reach },
})
