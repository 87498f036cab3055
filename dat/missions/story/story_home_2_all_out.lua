local chapters = require("chapters")
local late = require("dark_late")
local story = require("story")

local SOCKET = vec(story.SOCKET)
-- The ships circle the Lamp House in four lanes. Each lane is four convoys, with a gap after each.
local CIRCUIT, INNER, LANE_WIDTH, LANES = vec(-900, 50), 1150, 140, 4 -- m
local CONVOY, RATE = 58, 1.3 -- degrees, and degrees a second
local EACH_TICK, NOON = 5, 21 -- ships, and s
local AIR, MOST_KNOCKS = 300, 4 -- s, and collisions
local SWALLOWED, FREE = 90, 820 -- m from the socket
local CALLS = {
  [40] = { { control = tr_noop("Contact. Contacts. Ten. Forty. All stations, stand by.") } },
  [130] = { { gannet = tr_noop("Marigold. Good Intent. Two Sisters. Plain Dealing. That one. That one is him.") } },
  [210] = { { control = tr_noop("Count is two one two. All beacons dark. Join the circuit, and welcome. Control \z
    out.") } },
}
local HAULING = {
  { 430, { nell = tr_noop("She's coming. Don't snatch. There's a wedding on that barge, and they've not cut the \z
    cake.") } },
  { 650, { bram = tr_noop("The jump's closing behind her, comrade! Everything you've got, and then the spare!") } },
}

---@param m table
local function bring_oil(m)
  late.open_house(m)
  m.oil = late.put("story_oil", "ninth", { 100, 1500 })
  m.oil:add_find("find_sloshing")
  m.wick = late.put("story_old_wick", "ninth", SOCKET)
end

---@param m table
local function hand_over(m)
  player.ship:let_go()
  m.oil:place({ vel = { 0, 0 } })
end

---Where one of the lost ships belongs in the circuit.
---@param i integer
---@return table
local function place_of(i)
  local lane, rank = i % LANES, i // LANES
  local angle = 90 * (rank % 4) + CONVOY * (rank // 4) / 13
  return { centre = CIRCUIT, radius = INNER + LANE_WIDTH * lane, angle = angle, rate = RATE }
end

---@param m table
---@param pos Vector
---@param vel Vector
local function bring_out(m, pos, vel)
  local i = #m.crowd + 1
  m.crowd[i] = world.spawn(late.HULLS[i % #late.HULLS + 1], {
    system = "ninth", faction = "traders", pos = pos, vel = vel, heading = vel:angle(), ai = "dark_late_circuit",
    memory = place_of(i),
  })
  m.crowd[i]:set({ invulnerable = true })
end

---@param m table
local function keep_the_dark(m)
  late.open_house(m)
  player.allow({ jumping = false, autopilot = false, reason = tr("you must fly by hand, with the beacons out") })
  if not m.crowd then
    m.crowd = {}
    for i = 1, late.LOST_SHIPS do
      local place = place_of(i)
      bring_out(m, CIRCUIT + vec(place.radius, 0):rotated(place.angle + RATE * world.time), vec(0, 0))
    end
  end
end

---@param m table
local function light_the_oil(m)
  late.clear(m, "oil", "wick")
  m.crowd, m.lit_at = {}, world.time
  keep_the_dark(m)
  player.ship:set({ invulnerable = true })
  player.ship:hold()
  mission.camera(SOCKET, 2200)
  world.effect("explosion", SOCKET, { size = 500 })
  world.effect("flash", SOCKET, { size = 3000, colour = "#fff2cc" })
  world.sound("explosion")
end

---@param m table
local function pour_out(m)
  local burnt = world.time - m.lit_at
  for _ = 1, math.min(EACH_TICK, late.LOST_SHIPS - #m.crowd) do
    local place = place_of(#m.crowd + 1)
    local out = vec(1, 0):rotated(place.angle + RATE * world.time)
    local pos = SOCKET + out * (200 + 110 * (#m.crowd % EACH_TICK))
    bring_out(m, pos, out * 130)
    world.effect("flash", pos, { size = 90, colour = late.AMBER })
    if CALLS[#m.crowd] then
      mission.radio(CALLS[#m.crowd])
    end
  end
  if #m.crowd < late.LOST_SHIPS then
    world.effect("ring", SOCKET, { size = 900, colour = late.AMBER })
    world.effect("flash", SOCKET, { size = 450, colour = "#fff2cc" })
  elseif chapters.first(m, "wide") then
    mission.camera(CIRCUIT, 7400)
  end
  mission.objective(tr("Ships out of the jump: {} of {}", #m.crowd, late.LOST_SHIPS), {})
  if burnt > NOON then
    mission.camera(nil)
    player.ship:set({ invulnerable = false })
    mission.go("cross")
  end
end

---@param m table
local function lose_ferry(m)
  keep_the_dark(m)
  m.ferry = m.ferry or late.put("dark_late_ferry", "ninth", CIRCUIT + { 1800, -700 }, { vel = { 16, -9 }, spin = 25 })
end

---@param m table
---@param e Event
local function bump_ferry(m, e)
  -- A blow to the tug goes down the line.
  local is_rig = e.ship == m.ferry or e.ship == player.ship and story.line_on(m.ferry)
  if is_rig and e.target.faction == "traders" and late.knock(m) then
    m.ferry:say(tr("That was not a ride, children. Stop cheering."))
    mission.adjust(tr("Dents in the ferry"), -1500 * m.knocks)
    if m.knocks >= MOST_KNOCKS then
      mission.fail(tr("The ferry is holed. Wait for a gap between the convoys."))
    end
  end
end

---@param m table
local function last_out(m)
  keep_the_dark(m)
  late.clear(m, "ferry")
  m.barge = late.put("dark_late_barge", "ninth", SOCKET + { 0, 300 }, { heading = 90 })
  m.patience = late.put("dark_late_patience", "ninth", SOCKET + { 0, 520 }, { heading = 90 })
  m.hawser = world.tether(m.patience, m.barge, { hulls = true })
end

---@param m table
local function tug_of_war(m)
  local gap = m.barge:distance(SOCKET)
  late.grip(m.barge, 1.6, 15)
  world.effect("beam", SOCKET, { to = m.barge, size = 160, colour = late.AMBER })
  world.effect("ring", SOCKET, { size = SWALLOWED + 40, colour = late.AMBER })
  mission.camera(story.line_on(m.patience) and SOCKET + { 0, 600 } or nil, 3400)
  for _, call in ipairs(HAULING) do
    if gap > call[1] and chapters.first(m, "at " .. call[1]) then
      mission.radio({ call[2] })
    end
  end
  if story.line_on(m.patience) and chapters.first(m, "ready") then
    late.tug_back(m.patience, tr("Two pulls come up the line."))
  end
  if gap < SWALLOWED or not m.hawser.intact then
    mission.fail(tr("The jump has closed on the barge, and the Patience would not let go."))
  elseif gap > FREE then
    m.hawser:cut()
    m.barge:place({ vel = { 0, 0 } })
    m.patience:place({ vel = { 0, 0 } })
    world.effect("flash", SOCKET, { size = 900, colour = late.AMBER })
    mission.next()
  elseif gap > FREE - 60 then
    mission.objective(tr("She is nearly free. Be ready to ease off"), { "thrust" })
  else
    chapters.once_hooked(m.patience, tr("Pull away from the amber beam, with your skipper pulling: {} m to go",
      chapters.whole(FREE - gap)), { "thrust", "escorts_attack" })
  end
end

---@param m table
local function change_the_reach(m)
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
  world.news(tr("212 ships arrive, late"), tr("Four thousand people have come out of the jump alive. The second Dark \z
    lasted \z
    nine days and cost thirty-one lives, and the furnace at Cinder Works."))
  late.show_ending(m)
end

---@type MissionFile
return story.chapter("lamp_house", {
  title = "Ready when you are",
  text = "Set the oil beside the Wick and stand clear. Then catch whatever comes out without engines. Bring a \z
    skipper in a second tug, because nobody can be fetched once the beacons are out.",
  reward = 44000,
  load = 800,
  pull = late.PULL,
  crew = 1,
  standing = { traders = 20, lamplighters = 10 },
  objects = { "story_oil", "story_old_wick", "dark_late_ferry", "dark_late_barge", "dark_late_patience" },
  offer = {
    after = { "story_home_1_oil" },
    talk = {
      { ansa = "Bring the oil to rest by the Wick, gently, it slops, and then get 800 metres away. Say 1,100. If I'm \z
        right it'll be crowded, and if I'm wrong I've turned off the Reach for a bonfire. Sorry." },
      { bram = "Some'll come out with no engines, comrade, and some heavy, so bring a skipper. We've forty tugs and \z
        soup for four thousand. Take whichever we call for you!" },
    },
  },
  stages = {
    late.scene("oil", {
      id = "set", objective = "Bring the oil to rest in the ring", retry = true,
      tow = "m.oil", system = "ninth", pos = SOCKET + { 350, 0 }, range = 250, start = bring_oil,
    }),
    {
      id = "clear", objective = "Stand clear: fly to the marker", traffic = false,
      visit = "ninth", pos = SOCKET + { 800, 800 }, range = 250, start = hand_over,
      radio = { { control = "Cranes have the oil. All craft, stand clear. Ignition on your mark. Control out." } },
    },
    {
      id = "noon", objective = "The Wick is burning", system = "ninth", traffic = false, mark = { "ninth" },
      start = light_the_oil, tick = pour_out,
    },
    -- Only a save from release 0.1 is at this stage, or at `ferry`.
    { id = "flare", objective = "Watch", survive = 3 },
    late.scene("ferry", {
      id = "cross", objective = "Catch the school ferry. Tow her through a gap in the traffic, to rest in the ring",
      tow = "m.ferry", system = "ninth", pos = story.BERTH, range = 260, deadline = AIR, retry = true, next = "grip",
      start = lose_ferry, on = { impact = bump_ferry },
      radio = {
        { bram = "Look at them all! Comrade, there's a school ferry flung outside the circuit with five minutes' \z
          air. Bring her in behind a convoy. They've had no practice at stopping!" },
      },
    }),
    { id = "ferry", objective = "Land the school ferry at the Lamp House", tow = "m.ferry", to = "m.house" },
    late.scene("patience", {
      id = "grip", objective = "Harpoon the Patience before the jump takes her barge back", system = "ninth",
      mark = { "m.patience" }, retry = true, start = last_out, tick = tug_of_war,
      radio = {
        { bram = "Thirty children, all counted. But there's a barge sliding back in, and a tug with no engines \z
          hanging on to her! Hook the tug, and everybody pull!" },
        { nell = "Patience here. I've two hundred people on this line and I'm not slipping it, so don't \z
          ask." },
      },
    }),
    {
      id = "patience", objective = "Land the Patience at the Lamp House", tow = "m.patience", to = "m.house",
      traffic = false,
      start = function()
        mission.camera(nil)
        player.allow({ autopilot = true })
      end,
      radio = { { nell = "That was tidy. Who taught you to take up slack?" } },
    },
    {
      id = "nine_days", start = function(m) late.clear(m, "crowd", "barge") end,
      talk = {
        "Then there are nine days, with four thousand people in a house built for ninety. Somebody eats the cake.",
        "Gannet spends them sitting next to a young man of twenty-six, who keeps asking about the coat.",
        "On the ninth day Lucan works the winch himself, very slowly, and the new Wick lights. The first thing \z
          through is Holt's list. There are thirty-one names on it, and the furnace.",
        { bram = "Sixth day, they say. We'd vote the same again, comrade, but I've gone off my dinner. The skipper \z
          of the Patience is asking for you in the bar." },
      },
    },
  },
  on = { finish = change_the_reach },
})
