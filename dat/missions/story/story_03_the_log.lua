local chapters = require("chapters")
local dark = require("dark_early")
local loads = require("loads")
local story = require("story")

local DOCK = vec(600, -3000)
local MOUTH, CLEAR = DOCK + { 850, 0 }, DOCK + { -850, 50 }
local LOG_FEE = 2000 -- cr

---The dock opens to the east and the ring lies behind its west wall, so the way out doubles back round a post.
---@param m table
local function lay_out(m)
  if m.tender then
    return
  end
  dark.build(m, "fallow", "site_breakwater", DOCK + { 0, 340 })
  dark.build(m, "fallow", "site_breakwater", DOCK + { 0, -340 })
  dark.build(m, "fallow", "site_breakwater", DOCK + { -380, 0 }, 90)
  dark.build(m, "fallow", "site_dolphin", DOCK + { 385, 340 })
  dark.build(m, "fallow", "site_crib", DOCK + { -200, 900 }, 90)
  m.tender = world.spawn("story_tender", { system = "fallow", pos = DOCK, spin = 70 })
  m.tender:add_find("find_tumbling")
  m.dust = world.current({ system = "fallow", pos = DOCK, radius = 1300, drag = 0.08 })
  m.dock = world.hard_place({ system = "fallow", pos = DOCK, radius = 1300, name = tr("the old grain dock") })
end

---@param m table
local function call_the_spin(m)
  if not m.tender.alive then
    mission.fail(tr("The tender broke up, and the log with it."))
  elseif not loads.find_on(m.tender, "find_tumbling") then
    mission.next()
  else
    -- It is foul of an old mooring until then, or the pull that stops it would also take it out of the dock.
    loads.drive(m.tender, (DOCK - m.tender.pos) * 2 - m.tender.vel * 2.5, math.huge)
    chapters.once_hooked(m.tender, tr("Keep the line taut until the gyro seizes. Its bar is on the right"),
      { "thrust" })
  end
end

---@param m table
local function make_off(m)
  dark.lift(m, "dust", "dock")
  if campaign.dark_log == "left" then
    world.add_standing("wreckers", 10)
    mission.radio({ { raider = tr("Wound back and all. Gannet'll hear of that, tug. On your way.") } })
  else
    mission.adjust(tr("The original log"), LOG_FEE)
    m.raiders = story.raiders("tick", 1)
    mission.radio({ { ansa = tr("He's coming, isn't he? Shoot him or run, I don't mind which. Sorry. Run?") } })
  end
end

---@type MissionFile
return story.chapter("verge_station", {
  title = "No fault found",
  text = "A beacon tender is tumbling in an old dock in Fallow. Stop its spin with your line, draw it out, and put \z
    Ansa Teague aboard for its log. Then take her to Meridian.",
  reward = 6500,
  load = 160,
  standing = { lamplighters = 3 },
  objects = { "story_tender", "site_breakwater", "site_dolphin", "site_crib" },
  offer = {
    after = { "story_02_first_line_on" },
    talk = {
      { ansa = "Ansa Teague, technician, third class. The beacons are blinking, all of them, at the same instant, or \z
        within four milliseconds, which might be my thumb. I've reported it five times. It comes back stamped No \z
        Fault Found." },
      { ansa = "There's a tender in Fallow that's logged every blink for years, only its gyro's stuck, and the hatch \z
        goes past twelve times a minute. Could you stop it? With the rope? Is that a thing?" },
      { ansa = "And then Meridian, sorry. I can pay you out of the lens-cloth budget. Nobody has ever asked what a \z
        lens cloth costs." },
    },
  },
  stages = {
    {
      id = "go", objective = "Fly to the old grain dock, in Fallow", visit = "fallow", pos = { MOUTH.x, MOUTH.y },
      range = 350, start = lay_out,
    },
    {
      id = "spin", retry = true, objective = "Harpoon the tumbling tender", keys = { "harpoon", "thrust", "pay_out" },
      system = "fallow", mark = { "m.tender" }, start = lay_out, tick = call_the_spin,
      radio = { { ansa = "If you hook it, it'll wind you in, so thrust away, and the line's a brake. I think. I've \z
        only done it with a yo-yo." } },
    },
    {
      id = "corner", objective = "Draw the tender out, round the post, and stop it in the ring",
      keys = { "reel_in", "pay_out" }, system = "fallow", tow = "m.tender", pos = { CLEAR.x, CLEAR.y }, range = 170,
      radio = {
        { ansa = "Oh, well done, and its mooring's gone! I can't open it in here, it's all chaff. Could we go round \z
          behind the wall?" },
        { ansa = "Reel in short and go wide of the post. It cuts the corner, you see. By rather a lot." },
      },
    },
    {
      id = "board", objective = "Come alongside the tender, and board it", keys = { "reel_in", "board" },
      system = "fallow", board = "m.tender", pointer = false,
    },
    {
      id = "log",
      talk = {
        "Ansa is gone for six minutes, and comes back with a drum of paper under each arm.",
        { ansa = "Somebody's been here before us, forty times, no, forty-one. They've read the log, wound it back and \z
          oiled the spindle. Who oils a spindle?" },
        { raider = "That's ours to read, tug. Put it back, and we'll remember it. Take it, and I'm coming over." },
        { ansa = "That's a Wrecker. I could copy it? Only the order pays two thousand more for an original." },
      },
      choices = {
        { id = "taken", text = "Keep the log, and face him. (It pays 2,000 cr more.)" },
        { id = "left", text = "Copy it, and put it back. (The Wreckers will be grateful.)" },
      },
      on = { answer = function(_, e) campaign.dark_log = e.choice end },
    },
    {
      id = "run", objective = "Take Ansa to Meridian Exchange", land = "meridian_exchange",
      start = function(m)
        player.ship:let_go()
        make_off(m)
      end,
    },
    {
      id = "sums",
      talk = {
        "She unrolls the paper down the length of the arrivals hall and walks along it in her socks.",
        { ansa = "One blink a year, then one a month, and now it's every three days, well, 2.8. It looks just like \z
          the last page before the Dark, doesn't it? Sorry, you're standing on it." },
        { ansa = "The next is a big one, and it's due in, oh. Now. I do hope nobody's in the jump. Why are those \z
          people running to the bar?" },
      },
    },
  },
})
