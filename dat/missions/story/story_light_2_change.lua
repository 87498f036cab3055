local chapters = require("chapters")
local late = require("dark_late")
local story = require("story")

local SOCKET = vec(story.SOCKET)
local CLEAR = 900 -- m from the socket
local RUN, AISLE, SPACING, ROWS = 1500, 250, 125, 14 -- m, m each side, m, and rows of ships
local BEAT, FLARE, MOST_STRAIN = 15, 4, 9 -- s between flares, s of each, and s of pulling through them
local COOLING = 11 -- s
local NAMES = {
  [12] = { { gannet = tr_noop("Marigold. Good Intent. Two Sisters.") } },
  [70] = { { trader = tr_noop("...is that the lights going? Children, hold hands."), name = tr_noop("School ferry") } },
  [125] = { { gannet = tr_noop("Plain Dealing. Evening Star. Thrift. He is on the Thrift.") } },
  [180] = { { control = tr_noop("Thirty contacts. Twenty-nine. Beacons steady. Control is... Control out.") } },
}

---@param m table
local function bring_wicks(m)
  late.open_house(m)
  m.new = late.put("story_new_wick", "ninth", { 100, 1500 })
  m.old = late.put("story_old_wick", "ninth", SOCKET)
end

---@param m table
local function show_one(m)
  local i = #m.rows
  local row = i % ROWS
  local pos = SOCKET + { -350 - 100 * (i // ROWS), (row % 2 * 2 - 1) * (AISLE + SPACING * (row // 2)) }
    + vec(22, 0):rotated(137 * i)
  m.rows[i + 1] = world.spawn(late.HULLS[i * 3 % #late.HULLS + 1], {
    system = "ninth", pos = pos, heading = (row % 2 == 0 and 90 or -90) + i * 37 % 50 - 25, faction = "traders",
  })
  m.rows[i + 1]:set({ invulnerable = true })
  world.effect("flash", pos, { size = 70, colour = late.AMBER })
end

---@param m table
local function light_both(m)
  player.ship:let_go()
  m.new:place({ vel = { 0, 0 } })
  m.rows, m.lit_at = {}, world.time
  player.ship:hold()
  mission.camera(SOCKET + { -700, 0 }, 3400)
  world.effect("flash", m.new, { size = 2500, colour = late.TEAL })
  world.sound("jump")
end

---@param m table
local function show_rows(m)
  for _ = 1, math.min(5, late.LOST_SHIPS - 1 - #m.rows) do
    show_one(m)
  end
  world.effect("beam", m.new, { to = m.old, size = 140, colour = late.TEAL })
  mission.objective(nil, {})
  if world.time > m.lit_at + 15 then
    mission.camera(nil)
    mission.next()
  end
end

---@param m table
local function open_aisle(m)
  late.open_house(m)
  late.clear(m, "old")
  player.allow({ autopilot = false, landing = false, jumping = false, reason = tr("both Wicks are lit") })
  -- Lit, it drags the whole jump behind it.
  m.old = late.put({ based_on = "story_old_wick", mass = 4000 }, "ninth", SOCKET + { -60, 0 })
  m.new, m.rows = m.new or late.put("story_new_wick", "ninth", SOCKET + { 350, 0 }), m.rows or {}
  while #m.rows < late.LOST_SHIPS - 1 do
    show_one(m)
  end
  -- She is still in the jump, where no harpoon can reach her.
  local patience = { based_on = "dark_late_patience", kind = "structure" }
  m.patience = late.put(patience, "ninth", SOCKET + { -RUN - 450, AISLE - 30 }, { heading = -30 })
  m.gone, m.strain, m.lit_at = 0, 0, world.time
end

---@param m table
local function put_out(m)
  local due = math.min((SOCKET.x - 250 - m.old.pos.x) / (RUN - 250), 1) * #m.rows
  while m.gone + 1 <= due do
    m.gone = m.gone + 1
    world.effect("ring", m.rows[m.gone].pos, { size = 70, colour = late.AMBER })
    world.remove(m.rows[m.gone])
    if NAMES[m.gone] then
      mission.radio(NAMES[m.gone])
    end
  end
end

---@param m table
local function walk_the_aisle(m)
  late.grip(m.old, m.old:distance(SOCKET) > 80 and 3 or 0, 34)
  put_out(m)
  m.calm = BEAT - FLARE - (world.time - m.lit_at) % BEAT
  local effort, cracked = late.effort(m, m.old, 0.5), chapters.whole(100 * m.strain / MOST_STRAIN)
  world.effect("beam", m.new, { to = m.old, size = m.calm < 0 and 260 or 40, colour = late.TEAL })
  if m.calm < 0 then
    m.strain = m.strain + (effort > 0.35 and m.calm < -1 and chapters.TICK or 0)
    world.effect("ring", m.old, { size = 220, colour = late.AMBER })
    mission.objective(tr("It is flaring. EASE OFF! Cracked: {}%", cracked), {})
  else
    chapters.once_hooked(m.old, tr("Pull down the aisle: {} m to go. It flares in {} s. Cracked: {}%",
      chapters.whole(m.old.pos.x - SOCKET.x + RUN), chapters.whole(m.calm), cracked), { "thrust", "escorts_attack" })
  end
  if m.strain >= MOST_STRAIN then
    mission.fail(tr("The old Wick is cracking. Slacken the line while it flares."))
  elseif m.gone == #m.rows then
    m.rest = m.old.pos
    mission.next()
  end
end

---@param m table
local function wait_for_slip(m)
  late.hold(m.old, m.rest)
  for _, line in ipairs(m.old.tethers) do
    if line.a and line.a ~= player.ship then
      line.a:set_target(nil)
    end
  end
  if not story.line_on(m.old) then
    mission.next()
  elseif chapters.first(m, "ready") then
    late.tug_back(m.old, tr("Two pulls come up the line."))
  end
end

---@param m table
local function go_out(m)
  local left = m.slipped_at + COOLING - world.time
  late.hold(m.old, m.rest)
  mission.objective(tr("The old Wick is cooling: {} s", chapters.whole(left)), {})
  if left > 0 then
    world.effect("flash", m.old, { size = 20 * left, colour = late.AMBER })
    world.effect("ring", m.patience.pos, { size = 30 + 20 * left, colour = late.AMBER })
    return
  end
  late.clear(m, "patience", "old")
  m.old = world.spawn("dark_late_dead_wick", { pos = m.rest })
  mission.camera(nil)
  player.allow({ autopilot = true, landing = true, jumping = true })
  mission.next()
end

---@param m table
local function slip(m)
  m.slipped_at = world.time
  player.ship:hold()
  mission.camera((m.rest + m.patience.pos) / 2, 1500)
end

---@param m table
local function haul_out(m)
  local gone = world.system == "ninth" and m.old:distance(SOCKET) or 0
  if gone > CLEAR then
    mission.next()
  else
    mission.objective(story.line_on(m.old) and tr("Haul the old Wick away: {} m to go", chapters.whole(CLEAR - gone))
      or nil)
  end
end

---@param m table
local function change_the_reach(m)
  chapters.remove_ships(m)
  campaign.story_ending = "light"
  story.lower_to("wreckers", -100)
  world.change("ninth", {
    faction = "guild",
    description = "The new Wick burns here, under guard. Radios are very quiet.",
    sky = { haze = "#0e3840", glow = "#2c8078" },
    stations = {
      new_wick = { name = "The Wick", pos = story.SOCKET, radius = 55, sprite = "gfx/stations/beacon.svg" },
      lamp_house = {
        port = {
          description = "The date of the next change is painted over the dock in letters four metres high. Under it \z
            are four thousand names, rather smaller. Novices learn them before they learn anything else, and then \z
            they are taught how to take up slack.",
          tags = { "research", "chandler", "tow_gear", "laboratory", "guild_stores" },
          size = 1.2, salvage = 1.3, escorts = { "harrier" },
        },
      },
    },
    traffic = { patrol = { ship = "harrier", count = 2, faction = "guild", ai = "patrol", pos = { 0, 1200 } } },
  })
  world.change("gallows", {
    description = "Nobody's system, with a public house in it. The landlord has finally called time on one customer, \z
      and it is you they mean.",
    traffic = { mourners = { ship = "jackdaw", faction = "wreckers", ai = "pirate", pos = { 2800, 3000 } } },
  })
  world.change("pall", {
    stations = {
      night_watch = {
        port = {
          description = "The operator at this post used to tell the lost ships nightly, by name, that help was on its \z
            way. She still reads the names. Head office has stopped querying the electricity.",
        },
      },
    },
  })
  world.news(tr("Beacons mended; nobody notices"), tr("The Lamplighters have changed the Wick without a blink, and \z
    have published the cause of the Dark. The 212 ships that were listed as overdue are now listed as lost."))
  late.show_ending(m)
end

---@type MissionFile
return story.chapter("lamp_house", {
  title = "Eleven seconds",
  text = "Set the new Wick beside the old one. Once it is lit, haul the old one clear, and ease off each time that \z
    it flares. It pulls back, so bring a skipper in a second tug.",
  reward = 90000,
  load = 600,
  pull = late.PULL,
  crew = 1,
  standing = { guild = 25, lamplighters = 30, compact = 25, traders = 15 },
  objects = { "story_new_wick", "story_old_wick", "dark_late_dead_wick", "dark_late_patience" },
  offer = {
    after = { "story_light_1_new_wick" },
    talk = {
      { lucan = "This time the new one goes in first. Then you and your skipper must draw the old one away. It will \z
        not wish to come. Whenever it flares, slacken your line until it has done." },
      { lucan = "I had thought of asking to work your winch. I find that I would rather hold somebody's coat. Please \z
        do not hurry." },
    },
  },
  stages = {
    late.scene("new", {
      id = "set", objective = "Bring the new Wick to rest in the ring", retry = true,
      tow = "m.new", system = "ninth", pos = SOCKET + { 350, 0 }, range = 250, start = bring_wicks,
    }),
    late.scene("new", {
      id = "both", objective = "Both Wicks are lit", system = "ninth", mark = { "m.old" },
      start = light_both, tick = show_rows,
      radio = {
        { ansa = "It's caught. Oh. With two lit you can see them. I didn't know that, I'd have said. They're in \z
          rows." },
        { lucan = "The way is down the middle, pilot. I am so sorry." },
      },
    }),
    late.scene("old", {
      id = "aisle", objective = "Harpoon the old Wick, and haul it down the aisle", system = "ninth", retry = true,
      pos = SOCKET + { -RUN - 200, 0 }, range = 200, mark = { "m.old" }, deadline = 330,
      start = open_aisle, tick = walk_the_aisle,
      radio = { { lucan = "You will find it heavier than it was. It has them all to carry." } },
    }),
    late.scene("old", {
      id = "last", objective = "Let go of the line", keys = { "let_go" }, system = "ninth", mark = { "m.patience" },
      tick = wait_for_slip,
      talk = {
        "One ship is left. Only your line is keeping the old Wick alight.",
        { nell = "...Patience to anyone. Is that a tug I can see? Are you here for us?" },
        { odile = "Haven here, Patience. Not long now. Your girl's had her supper, and she's been very good." },
        { nell = "Has she? That's not like her. Thanks, Haven." },
        { odile = "Let go, pilot." },
      },
    }),
    { id = "out", objective = "Stand by", traffic = false, start = slip, tick = go_out, next = "land" },
    -- Only a save from release 0.1 is at this stage.
    { id = "clear", objective = "Harpoon the old Wick", mark = { "m.old" }, deadline = 150, tick = haul_out },
    {
      id = "land", objective = "Land at the Lamp House", land = "m.house",
      radio = { "That is all. In thirty-eight systems, nothing happens. A liner \z
        arrives somewhere, on time." },
    },
    {
      id = "after",
      talk = {
        { ansa = "It would have worked, you know. Probably. 93 times in... I'm going to go on checking, and I'm \z
          never going to tell you the answer." },
        { lucan = "I have written it all down, and it will be read out in every port. Odile Marrow is in the bar. \z
          She has asked for you, and for nobody else." },
      },
    },
  },
  on = { finish = change_the_reach },
})
