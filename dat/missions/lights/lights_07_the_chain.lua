local lights = require("lights")

local at = lights.frame(-900, 3000)
local POST, UP, DOWN = at(0, -330), at(0, 230), at(230, -210)
local LANE = at(0, 0)
local CHAIN, TAUT = 580, 480 -- m of chain, and m from the post at which it will trip a ship
local WARNING = 19 -- s from a ship's call to its arrival
local MISTAKES = 2
local TRAFFIC = {
  { hull = "magpie", name = tr_noop("Skua's raider"), speed = 95, is_raider = true },
  { hull = "mule", name = tr_noop("The laundry"), speed = 60, call = tr_noop("That's the laundry. Chain down, \z
    chick.") },
  { hull = "magpie", name = tr_noop("Skua's raider"), speed = 95, is_raider = true,
    call = tr_noop("Here's another of his. Up she goes.") },
  { hull = "wherry", name = tr_noop("The grandfathers"), speed = 55,
    call = tr_noop("Grandfathers next, and they won't see it. Down, quick.") },
  { hull = "jackdaw", name = tr_noop("Skua's Jackdaw"), speed = 105, is_raider = true,
    call = tr_noop("And that's himself. Nice and tight, now.") },
}

---@param m table
local function lay(m)
  lights.build(m, "site_tooth", { { -560, 380 }, { -560, -400 }, { 640, 380 }, { 700, -480 } })
  lights.build(m, "site_scrap_boom", { { -1020, 400, 0 }, { -1020, -420, 0 } })
  m.post = lights.build(m, "site_false_lamp", { { 0, -330 } })[1]
  m.load = lights.put(m, "lights_shackle", DOWN)
  m.chain = world.tether(m.post, m.load, { solid = false, length = 290, nodes = 16 })
  world.current({ system = m.system, pos = at(0, 280), to = at(0, -40), radius = 170, vel = { 0, -30 }, drag = 0.2 })
  m.turn, m.mistakes = 0, 0
end

---The post's own drum takes in the slack, so the chain lies straight.
---@param m table
local function wind(m)
  m.chain:reel(math.min(m.load:distance(POST) + 35, CHAIN), 120)
end

---@param m table
local function call_next(m)
  m.turn = m.turn + 1
  local due = TRAFFIC[m.turn]
  if not due then
    mission.next()
    return
  end
  m.runner = lights.vessel(m, due.hull, due.name, LANE - { due.speed * WARNING, 0 })
  m.runner:place({ vel = { due.speed, 0 } })
  m.goal, m.wants_up = vec(due.is_raider and UP or DOWN), due.is_raider
  if due.call then
    lights.say("carey", tr(due.call))
  end
end

---@param m table
local function watch_the_lane(m)
  wind(m)
  local due, ship = TRAFFIC[m.turn], m.runner
  local is_across = m.load.pos.y > LANE.y - 40
  local is_up = m.load.pos.y > LANE.y + 80 and m.load:distance(POST) > TAUT
  local left = math.ceil((LANE.x - ship.pos.x) / due.speed)
  lights.sail(ship, { due.speed, (LANE.y - ship.pos.y) / 2 })
  if is_across then
    world.effect("beam", m.post, { to = m.load, size = 20, colour = is_up and lights.RED or lights.AMBER })
  end
  mission.objective(due.is_raider and tr("Raider in {} s. Pull the shackle across to the marker, until the chain \z
    glows red", left) or tr("Friend in {} s. Bring the shackle back to the post's side of the lane", left))
  if ship.pos.x < LANE.x - ship.radius - 15 then
    return
  end
  local is_tripped = due.is_raider and is_up or not due.is_raider and is_across
  if is_tripped then
    lights.crash(ship.pos, 60)
    ship:disable()
    ship:place({ vel = { 130, 25 * (m.turn - 3) + 20 } })
    ship:push(vec(0, ship.mass * 20), ship.pos + { ship.radius, 0 })
  else
    ship:move_to(LANE + { 2000, (m.turn - 3) * 200 })
  end
  if is_tripped ~= (due.is_raider or false) then
    m.mistakes = m.mistakes + 1
    if m.mistakes >= MISTAKES then
      mission.fail(tr("That is twice. The chain must be across for raiders, and back for friends."))
      return
    end
    lights.say("carey", is_tripped and tr("Oh, chick. That was ours.") or tr("He's through. The Smiths can sit \z
      on one."))
  end
  call_next(m)
end

---@type MissionFile
return lights.chapter({
  system = "nettle", at = at, meet = at(330, 0), bar = "lodgings", side = "wreckers", lay = lay,
}, {
  title = "The chain on the door",
  text = "Skua's raiders are following Mother Carey's people into Nettle. Tow the end of a chain across the lane to \z
    trip each raider, and bring it back to let each friend through.",
  reward = 24000,
  load = 150,
  objects = { "lights_shackle", "site_tooth", "site_scrap_boom", "site_false_lamp" },
  offer = {
    after = { "lights_06_mind_the_paint" },
    talk = {
      { lights_carey = "The rest of us are going to the Smiths, in Nettle, and Skua's lot have got in among the \z
        queue. So we'll put the chain on." },
      { lights_carey = "One end's on a post. You take the other. Right across and tight for his, and back by the post \z
        for ours. I'll call them. I know all their engines, I've sat up listening for them often enough." },
    },
  },
  stages = {
    { id = "go", objective = "Fly to the chain, in Nettle" },
    {
      id = "rig", retry = true, objective = "Tow the shackle across the lane, to the ring",
      tow = "m.load", pos = UP, range = 110, tick = wind,
    },
    {
      id = "door", objective = "Hold the chain across", mark = { "m.load", "m.goal", "m.runner" },
      start = call_next, tick = watch_the_lane,
      radio = { { lights_carey = "First one's his. Hold it there, and keep your own tail out of the road." } },
    },
    {
      id = "home", objective = "Land on Smith", land = "smith",
      start = function(m) lights.moor(m.load) end,
      radio = { { lights_skua = "Skua meant to stop here. Skua likes it upside down." } },
    },
    {
      id = "end",
      talk = {
        "Skua is given a badge that says Smith, and a great many potatoes to peel.",
        { lights_carey = "He was a lovely baby. Now, we can't all live in a field. There's somewhere of our own, but \z
          it's heavy. You'll want a Bollard, and a skipper in a second tug. They hire at Haven and Verge Station." },
        { lights_carey = "I'll be in the bar here, or at Last Orders, when you've got them." },
      },
    },
  },
})
