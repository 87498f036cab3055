local chapters = require("chapters")
local dark = require("dark_early")
local hull = require("hull")
local loads = require("loads")
local story = require("story")

local VAN, DEPOT = { -2200, 300 }, { 2600, 3400 }
local CLOCK = 30 -- s from the player's arrival until Vane's tug may fire
local CHASE = 10 -- s that he has to catch the van up, after which he is put beside it
local PITCH, RING, LOST = 950, 200, 1750 -- m: from the van to the ring, its radius, and from the ring to defeat
local HEAVE, REST = 5, 6 -- s
local HEAVING, RESTING = 1, 0.35 -- These are shares of the player's own pull, so that any tug has the same contest.
local SHEER = 40 -- degrees to one side, and then the other, that it heaves
local WALK = 14 -- m/s at which he makes off with a van that nobody is holding
local SACKS = 3000 -- cr

local RIVAL = {
  based_on = "capstan", name = tr_noop("Vane 14"), sprite = "gfx/objects/story_vane_tug.svg", radius = 38,
  shape = hull.symmetric({ { 0.55, 0 }, { 0.96, 0.3 }, { 0.5, 0.56 }, { -0.72, 0.66 }, { -0.86, 0.3 }, { -0.6, 0 } }),
}

---@param m table
local function run_the_race(m)
  if not m.fires_at then
    if not dark.is_flying_in("verge") then
      return
    end
    local ship = player.ship
    local way = (m.van.pos - ship.pos):unit()
    m.fires_at = world.time + CLOCK
    m.rival:place({ pos = ship.pos + way * 260 + way:rotated(90) * 170, vel = way * 60, heading = way:angle() })
    m.rival:modify("coffee", { multiply = { speed = 0.5, thrust = 0.6 } })
    m.rival:move_to(m.van.pos - way * 200 + way:rotated(90) * 170)
    -- The stage began in the jump, and another try should begin where the race does.
    if m.checkpoint then
      m.checkpoint.pos, m.checkpoint.heading = ship.pos, way:angle()
    end
    mission.radio({
      { rival = tr("Vane Fourteen to the antique. Head office clears me to fire in thirty seconds. Race you.") },
    })
  end
  mission.objective(tr("Harpoon the mail van before Vane 14 does: {} s", chapters.whole(m.fires_at - world.time)))
  if world.time > m.fires_at then
    mission.fail(tr("Vane had the first line on. Odile will contest it, and you can run it again."))
  end
end

---@param m table
local function give_chase(m)
  player.allow({ landing = false, jumping = false, autopilot = false, reason = tr("the van is in dispute") })
  m.rival:modify("coffee", nil)
  m.dust = world.current({ pos = m.van.pos, radius = 2600, drag = 0.6 })
  m.chase_ends = world.time + CHASE
end

---@param m table
local function catch_up(m)
  if not (m.van.alive and m.rival.alive) then
    mission.go("tow")
    return
  end
  local behind = (m.van.pos - player.ship.pos):unit()
  m.rival:move_to(m.van.pos + behind * 170 + m.van.vel)
  if world.time > m.chase_ends and m.rival:distance(m.van) >= 330 then
    m.rival:place({ pos = m.van.pos + behind * 260, vel = m.van.vel })
  end
  if m.rival:distance(m.van) < 330 then
    m.way = (vec(world.port("verge_station").pos) - m.van.pos):unit()
    m.ring = m.van.pos + m.way * PITCH
    mission.next()
  end
end

---@param m table
local function take_the_strain(m)
  world.tether(m.rival, m.van, { solid = false, stiffness = 60000, max_stretch = 0.5 })
  world.sound("harpoon", m.van.pos)
  m.began = world.time
end

---@param m table
local function pull_against(m)
  local gap = m.van:distance(m.ring)
  if gap < RING + 60 or not m.rival.alive or m.rival.disabled then
    mission.next()
    return
  elseif gap > LOST and m.van.alive then
    mission.fail(tr("Vane 14 has dragged the van away. Point your nose at the ring, and keep thrusting."))
    return
  end
  mission.camera(m.van, 2300)
  local beat = (world.time - m.began) % (REST + HEAVE)
  local is_heaving, line = beat > REST, story.line_on(m.van)
  local pull = math.min(player.ship.thrust, line and line.strength / 2 or math.huge)
  local effort = math.min((WALK + m.rival.vel:dot(m.way)) / 20, pull * (is_heaving and HEAVING or RESTING)
    / m.rival.thrust)
  local sheer = not is_heaving and 0 or (world.time - m.began) // (REST + HEAVE) % 2 == 0 and SHEER or -SHEER
  local off = chapters.signed(m.way:angle() + 180 + sheer - m.rival.heading)
  m.rival:control({ turn = loads.within(off / 45, 1), thrust = math.abs(off) < 40 and math.max(effort, 0) or 0 })
  if is_heaving and chapters.first(m, "heave") then
    m.rival:say(tr("Heave!"))
  end
  if not line then
    mission.objective(tr("Harpoon the van again, before it is dragged away: {} m left", chapters.whole(LOST - gap)),
      { "harpoon" })
  elseif is_heaving then
    mission.objective(tr("Vane 14 is heaving to one side. Steer back for the ring: {} m", chapters.whole(gap - RING)))
  else
    mission.objective(tr("Vane 14 is resting. Full thrust for the ring: {} m", chapters.whole(gap - RING)),
      { "thrust" })
  end
end

---@param m table
local function concede(m)
  dark.lift(m, "dust")
  mission.camera(nil)
  player.allow({ landing = true, jumping = true, autopilot = true })
  for _, line in ipairs(m.rival.tethers) do
    line:cut()
  end
  m.rival:move_to(DEPOT)
end

---@param _ table
---@param e Event
local function settle_the_letters(_, e)
  campaign.dark_letters = e.choice
  if e.choice == "sold" then
    player.pay(SACKS)
    world.add_standing("salvors", 5)
  else
    world.change("verge", { stations = { verge_station = { port = { salvage = 1.15 } } } })
    world.news(tr("Post arrives"), tr("Nine sacks of letters were delivered at Verge, sixty years late. The yard \z
      foreman, who had one from his father, has put up what he pays for salvage."))
  end
end

---@type MissionFile
return story.chapter("haven", {
  title = "First line on",
  text = "A mail van from the Dark has come out at Verge. Get a line on it before Vane Salvage does, and keep it.",
  reward = 4500,
  bonus = 0.3,
  par = 50,
  load = 110,
  offer = {
    after = { "story_01_still_warm" },
    talk = {
      { odile = "Verge has blinked. Mail van adrift. Corwin Vane's sending a tug. He buys everything that comes out, \z
        and nobody sees it again." },
      { odile = "One law in salvage. Whoever has the line on has the say. Go and have it. If he argues, pull." },
    },
  },
  stages = {
    { id = "go", visit = "verge", objective = "Jump to Verge" },
    {
      id = "race", retry = true, objective = "Harpoon the mail van before Vane 14 does", system = "verge",
      keys = { "thrust", "go_to", "harpoon" }, hook = "m.van", tick = run_the_race,
      spawn = { van = { object = "story_mail_van", pos = VAN, spread = 0 } },
      start = function(m) m.rival = world.spawn(RIVAL, { system = "verge", pos = DEPOT, faction = "salvors" }) end,
    },
    {
      id = "claim", objective = "Keep your line on the van", mark = { "m.van" }, traffic = false,
      start = give_chase, tick = catch_up,
      radio = { { rival = "First line, well done. Head office says to try a second one." } },
    },
    {
      id = "war", objective = "Drag the van into the ring", keys = { "thrust", "left", "right" }, traffic = false,
      system = "verge", tow = "m.van", pos = dark.point("ring"), range = RING,
      start = take_the_strain, tick = pull_against,
      radio = { { odile = "Nose at the ring. Take up the slack, then lean on it. Those engines overheat. You gain \z
        when they rest." } },
    },
    {
      id = "tow", objective = "Bring the mail van in to Verge Station", tow = "m.van", to = "verge_station",
      start = concede, radio = { { rival = "Yours. I'll tell him it was engine trouble. It is now." } },
    },
    {
      id = "letters",
      talk = {
        "The canteen puts its cards away. In the van are nine sacks of letters, and the ink on the top one smudges.",
        { vane = "Corwin Vane, my dear pilot, and that was so prettily done that I shall hardly charge Fourteen for \z
          the rope. The van is yours, of course. I wonder only whether you have any use for the sacks." },
        { vane = "I buy these things to keep them quiet, you know, because people will start hoping, and it is so bad \z
          for them. Shall we say three thousand?" },
        { dockhand = "That top one's for our foreman. He'd not forget it. He sets the prices here." },
      },
      choices = {
        { id = "posted", text = "Deliver the letters. (Verge's yard will pay more.)" },
        { id = "sold", text = "Sell Vane the sacks. (He pays 3,000 cr.)" },
      },
      on = { answer = settle_the_letters },
    },
    {
      id = "canteen",
      talk = {
        "When Vane has gone, somebody in a Lamplighter's robe climbs out of the van. She has been timing things with \z
          two watches.",
        { ansa = "Sorry, is this yours? Only it's been in the jump for sixty years, well, sixty and eleven days, and \z
          its clock thinks it's still Tuesday. Can I buy you a drink in the bar? I'm not allowed money, so you'd have \z
          to lend me it." },
      },
    },
  },
})
