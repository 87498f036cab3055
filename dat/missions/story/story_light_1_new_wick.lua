local chapters = require("chapters")
local late = require("dark_late")
local story = require("story")

local SHOP = vec(1100, -1400)
-- Each is an object, its place in the shop, and its heading.
local WALLS = {
  { "site_breakwater", 350, 450, 0 }, { "site_breakwater", 1050, 450, 0 }, { "site_breakwater", 350, -450, 0 },
  { "site_breakwater", 1050, -450, 0 }, { "site_gantry", 450, 220, 90 }, { "site_gantry", 1100, -220, 90 },
}
local MOST_KNOCKS = 3
local MEETING = vec(-2900, 2200)
local LAMPS = { vec(-3000, 1200), vec(-2000, 1650), vec(-1950, 550) }
local SCORCH, BURN_TIME, STOLEN = 330, 4, 2600 -- m from a lamp, s there, and m from it
local RAIDER = { based_on = "dray", name = tr_noop("Wrecker's tug"), armour = 900, sprite = "gfx/ships/magpie.svg" }
local PARTINGS = {
  tr_noop("Line's gone. Tell Mum I tried. She's on the Marigold."),
  tr_noop("That was my grandad's rope. He's on the Good Intent."),
  tr_noop("That's me done. I had a sandwich saved for him."),
}

---@param m table
local function fall_out(m)
  late.open_house(m)
  story.lower_to("wreckers", -50)
end

---@param m table
local function open_shop(m)
  late.open_house(m)
  m.wick, m.walls = late.put("story_new_wick", "candle", SHOP + { 60, 0 }), {}
  for i, wall in ipairs(WALLS) do
    m.walls[i] = late.put(wall[1], "candle", SHOP + { wall[2], wall[3] }, { heading = wall[4] })
  end
  world.hard_place({ system = "candle", pos = SHOP + { 600, 0 }, radius = 850, name = tr("the grinding shop") })
end

---@param m table
---@param e Event
local function chip(m, e)
  if e.ship == m.wick and e.target.fixed and late.knock(m) then
    mission.adjust(tr("Chips in the Wick"), -2000 * m.knocks)
    player.tell(tr("Knock {} of {}. Two hundred sisters breathe in.", m.knocks, MOST_KNOCKS), true)
    if m.knocks >= MOST_KNOCKS then
      mission.fail(tr("The Wick is chipped, and must be polished again."))
    end
  end
end

---@param m table
local function ambush(m)
  late.open_house(m)
  player.allow({ autopilot = false, landing = false, jumping = false, reason = tr("you must fly by hand while the \z
    Wreckers are on the Wick") })
  m.wick = m.wick or late.put("story_new_wick", "ninth", MEETING)
  m.guards, m.raiders, m.lamps, m.lamp, m.burnt = story.guards("ninth", { -3600, 1700 }), {}, {}, 1, 0
  for _, guard in ipairs(m.guards) do
    guard:set_ai(nil)
    guard:hold()
  end
  for i, pos in ipairs(LAMPS) do
    m.lamps[i] = late.put({ based_on = "site_great_lamp", name = tr_noop("Work lamp"), radius = 40 }, "ninth", pos)
    world.heat({ pos = pos, radius = SCORCH, rate = 0.04 })
  end
  -- One crew stays at home if Gannet has been told about Lucan.
  for i = 1, campaign.story_lucan == "told" and 2 or 3 do
    m.raiders[i] = world.spawn(RAIDER, {
      pos = m.wick.pos + vec(650, 0):rotated(60 + 40 * i), faction = "wreckers", tow_assist = true,
    })
    m.raiders[i]:set({ friendly = true })
  end
  m.left = #m.raiders
end

---@param m table
local function open_fire(m)
  local tug = m.raiders[m.left]
  world.effect("beam", m.guards[1], { to = tug, size = 80, colour = "#ff4b3e" })
  tug:damage(1e6)
  mission.radio({ { gannet = tr("Dunnock. His name is Dunnock. I need another tag.") } })
end

---@param m table
local function burn_off(m)
  local lamp, tug = m.lamps[m.lamp], m.raiders[m.left]
  local away, gap = (m.wick.pos - player.ship.pos):unit(), m.wick:distance(lamp)
  -- Each pulls with a sixth of the party's thrust, and eases off before the Wick can run away with them.
  local share = math.min(late.party() / 6 / 18000, 1) * math.max(0.01, math.min((18 - m.wick.vel:dot(away)) / 10, 1))
  for i = 1, m.left do
    m.raiders[i]:pull(m.wick, away:rotated(20 * (i - 2)) * share)
  end
  m.mark = lamp.pos + (m.wick.pos - lamp.pos):unit() * 200
  local line = tug.tethers[1]
  if line and campaign.story_guns and chapters.first(m, "guns") then
    open_fire(m)
  elseif line and gap < SCORCH then
    m.burnt = m.burnt + chapters.TICK
    world.effect("beam", lamp, { to = (tug.pos + m.wick.pos) / 2, size = 50, colour = late.AMBER })
    world.effect("sparks", (tug.pos + m.wick.pos) / 2, { colour = late.AMBER })
  end
  if m.burnt >= BURN_TIME then
    tug:let_go()
    tug:say(PARTINGS[m.lamp])
    tug:move_to({ 1200, -4800 })
    m.lamp, m.left, m.burnt = m.lamp + 1, m.left - 1, 0
  elseif tug.disabled or not tug.alive then
    tug:let_go()
    campaign.story_guns, m.left = true, m.left - 1
  end
  if not story.line_on(m.wick) then
    mission.objective(tr("Harpoon the Wick, before they drag it {} m further", chapters.whole(STOLEN - gap)),
      { "harpoon" })
  else
    mission.objective(tr("Hold the Wick near the marked lamp. Their line: {}% burnt. Lines left: {}",
      chapters.whole(100 * m.burnt / BURN_TIME), m.left))
  end
  if m.left == 0 then
    player.allow({ autopilot = true, landing = true, jumping = true })
    mission.next()
  elseif gap > STOLEN then
    mission.fail(tr("The Wreckers have got the Wick away."))
  end
end

---@type MissionFile
return story.chapter("lamp_house", {
  title = "The new Wick",
  text = "Draw the new Wick out of its shop at Candle with two knocks at most, and tow it to the Lamp House. The \z
    Wreckers will pull against you, so it takes a Bollard, or a Capstan and a skipper.",
  reward = 36000,
  load = 600,
  pull = late.PULL,
  standing = { guild = 10 },
  objects = { "story_new_wick", "site_breakwater", "site_gantry", "site_great_lamp" },
  offer = {
    after = { "story_11_the_say" },
    when = function() return campaign.story_side == "light" end,
    talk = {
      { holt = "One: the new Wick is at First Light. It took thirty years to grind, and there is no spare. Two: \z
        Gannet has tugs. You will require a Bollard, or a Capstan and a skipper." },
      { holt = "Three: two of my Harriers will meet you at Ninth. There will be no fee. Four: you will not repeat \z
        point three." },
    },
  },
  stages = {
    {
      id = "fetch", objective = "Collect the new Wick at First Light, in Candle", land = "first_light",
      start = fall_out,
    },
    late.scene("wick", {
      id = "shop", objective = "Thread the Wick through the shop on a short line, to rest in the ring", retry = true,
      tow = "m.wick", system = "candle", pos = SHOP + { 1750, 100 }, range = 200, start = open_shop,
      on = { impact = chip },
      radio = { { lucan = "The shop was built round it, and with no thought of its leaving. It will bear two \z
        knocks." } },
    }),
    {
      id = "lane", objective = "Tow the Wick to Ninth, and stop it in the ring", traffic = false,
      tow = "m.wick", system = "ninth", pos = MEETING, range = 450,
    },
    {
      id = "guns",
      talk = {
        { gannet = "Volunteers only. Each has somebody in there. We have no guns. We have rope." },
        { holt = "One: their lines are tarred, and will burn if you drag them past a work lamp. So, more slowly, \z
          will yours. Two: it would be quicker if I shot one. It is your tow." },
      },
      choices = {
        { text = "Hold your fire. I'll burn them off.", id = "mercy" }, { text = "Shoot one.", id = "fire" },
      },
      on = { answer = function(_, e) campaign.story_guns = e.choice == "fire" end },
      next = "war",
    },
    late.scene("wick", {
      id = "war", objective = "Drag the Wick close to each marked lamp", system = "ninth", retry = true,
      mark = { "m.wick", "m.mark" }, start = ambush, tick = burn_off,
    }),
    { id = "tow", objective = "Tow the new Wick to the Lamp House, in Ninth", tow = "m.wick", to = "m.house" },
    {
      id = "after",
      start = function(m) late.clear(m, "raiders", "lamps", "walls", "guards") end,
      talk = {
        "The Wreckers turn for home. Ansa signs for the Wick, and does not look at you.",
        { ansa = "I'll do the sums properly. I said I would, whichever it was, didn't I? You'll need a skipper with \z
          a tug for the next part. The Keeper's in the bar. Sorry. I'm not, actually." },
      },
    },
  },
})
