local chapters = require("chapters")
local dark = require("dark_early")
local loads = require("loads")
local story = require("story")

local STORE, ANCHORAGE = vec(-100, 1900), { 150, 1100 }
local RUN, SPEED = 4300, 75 -- m and m/s
local MASS = 1750 -- t
local WAKE_RADIUS = 240 -- m
local WAKE_ENDS = 470 -- m from the store's middle. At full speed from there, a Dray cannot stop her.
local CHECKED = 32 -- m/s that any tug's full pull takes off her in the wake, so that she always reaches the store
local STOPPED = 8 -- m/s
local CLOSE = 1000 -- m from the store at which the camera takes in both

---@param m table
local function launch(m)
  local from, ship = STORE + { RUN, 0 }, player.ship
  m.store = world.spawn("story_fuel_store", { system = "meridian", pos = STORE })
  m.liner = world.spawn("story_liner", { system = "meridian", pos = from, vel = { -SPEED, 0 }, heading = 180 })
  m.drag = ship.thrust / (MASS + ship.mass) / CHECKED
  m.wake = world.current({
    system = "meridian", pos = from, to = STORE + { WAKE_ENDS + WAKE_RADIUS, 0 }, radius = WAKE_RADIUS,
    vel = { -SPEED, 0 }, drag = m.drag,
  })
  m.lane = world.hard_place({
    system = "meridian", pos = STORE + { RUN / 2 - 400, 0 }, radius = RUN / 2 + 800, name = tr("the closed lane"),
  })
  player.allow({ landing = false, reason = tr("the Exchange has shut its doors until the liner is stopped") })
end

---The wake draws her back to its middle, so that she cannot be pulled out of the side of it.
---@param m table
local function keep_in_wake(m)
  loads.drive(m.liner, vec(0, (STORE.y - m.liner.pos.y) * m.drag * 0.4), math.huge)
end

---@param m table
---@param gap number
---@param is_in_wake boolean
local function talk_her_in(m, gap, is_in_wake)
  if chapters.first(m, "hooked") then
    mission.radio({
      { control = tr("Line seen. Get astern. Full thrust, away from her. Maintain. Control out.") },
      { tolliver = tr("Purser here. Would the tug mind pulling evenly? We are serving the soup.") },
    })
  elseif gap < 900 and chapters.first(m, "close") then
    mission.radio({ { control = tr("Closing. Fuel store staff, walk, do not run. Correction. Run.") } })
  elseif not is_in_wake and chapters.first(m, "free") then
    mission.radio({ { control = tr("Clear of the wake. All yours, tug. Pull. Pull.") } })
  end
end

---@param m table
local function call_the_range(m)
  if not m.liner.alive then
    mission.fail(tr("The liner broke up. Her boats got clear."))
    return
  elseif not dark.is_flying_in("meridian") then
    mission.camera(nil)
    return
  end
  local speed, gap = story.speed(m.liner), m.liner:distance(m.store) - m.liner.radius - m.store.radius
  local is_in_wake = m.wake ~= nil and m.liner.pos.x > STORE.x + WAKE_ENDS
  if is_in_wake then
    keep_in_wake(m)
  end
  mission.camera(gap < CLOSE and player.ship:distance(m.liner) < 600 and m.liner or nil,
    math.max(1700, 2 * gap + 1000) // 400 * 400 + 100)
  -- This mark turns the HUD's pointer against her way.
  m.astern = story.line_on(m.liner) and m.liner.pos - m.liner.vel:unit() * 900 or nil
  if not m.astern then
    local is_closing = m.liner.vel.x < -1 and m.liner.pos.x > m.store.pos.x
    mission.objective(is_closing and tr("Get alongside the liner, and harpoon her: {} s left",
      chapters.whole(gap / speed))
      or nil)
  elseif speed > STOPPED then
    talk_her_in(m, gap, is_in_wake)
    mission.objective(is_in_wake
      and tr("Pull against her, and have her under 55 m/s when the wake ends: {} m/s, {} m to the store",
        chapters.whole(speed), chapters.whole(gap))
      or tr("Pull until she stops: {} m/s, {} m to the store", chapters.whole(speed), chapters.whole(gap)),
      { "thrust" })
  else
    m.spare = chapters.whole(gap)
    mission.next()
  end
end

---@type MissionFile
return story.chapter("meridian_exchange", {
  title = "The Punctual is early",
  text = "A liner with dead engines is being swept at the Exchange's fuel store by the wake of her jump. Harpoon her \z
    from behind, slow her in the wake, and stop her when it lets go.",
  reward = 9000,
  load = MASS,
  standing = { traders = 8, guild = 4 },
  objects = { "story_fuel_store", "story_liner" },
  offer = {
    after = { "story_03_the_log" },
    talk = {
      { control = "Any tug, any tug. Liner Punctual, out of jump, no engines. Six hundred aboard. Bearing, our fuel \z
        store. Time, five-five seconds from your undocking." },
      { control = "Jump wake is carrying her. Wake ends two-five-zero metres short of store. Cannot be stopped in \z
        wake. Can be slowed. Must be slowed." },
      { control = "Do not meet head on. Pass her, turn, match speed, harpoon, pull astern. Control out." },
    },
  },
  stages = {
    {
      id = "catch", retry = true, objective = "Harpoon the liner and stop her", system = "meridian",
      keys = { "go_to", "match", "harpoon" }, mark = { "m.liner", "m.astern" }, start = launch,
      tick = call_the_range,
      on = {
        parted = function(m, e)
          if e.target == m.liner then
            player.tell(tr("The line has parted. Match her speed and try again."), true)
          end
        end,
        impact = function(m, e)
          if e.ship == m.liner and e.target == m.store then
            world.effect("explosion", m.store, { size = 260 })
            mission.fail(tr("She hit the fuel store. Hook on sooner, and pull all the way."))
          end
        end,
      },
    },
    {
      id = "anchor", objective = "Swing the liner clear of the store, and stop her in the ring. She is heavy: brake \z
        early", system = "meridian", traffic = false, tow = "m.liner", pos = ANCHORAGE, range = 240,
      start = function(m)
        dark.lift(m, "wake")
        mission.camera(nil)
        mission.radio({
          { control = tr("Stopped. {} metres in hand. Move her to the anchorage. Control, um. Control out.", m.spare) },
        })
      end,
    },
    {
      id = "berth", objective = "Land at Meridian Exchange with the Punctual in tow", keys = { "land" },
      tow = "m.liner", to = "meridian_exchange",
      start = function(m)
        dark.lift(m, "lane")
        player.allow({ landing = true })
      end,
      radio = { { tolliver = "The captain thanks you, and will do so himself when we have got his hands off the \z
        rail. Might we trouble you as far as the dock?" } },
    },
    {
      id = "purser",
      talk = {
        "Six hundred people file off. One of them complains that the soup was spilled.",
        { tolliver = "We were in there for eleven seconds, and I happened to be at a window. I should like to tell \z
          somebody who won't write it down. Would you join me in the bar?" },
      },
      start = function()
        world.news("Liner stopped by tug", "The Punctual reached Meridian on the end of a rope, four minutes early. \z
          The Lamplighters have examined the beacon and found no fault.")
      end,
    },
  },
})
