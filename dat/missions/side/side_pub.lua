-- A procession: the pub must keep station on a moving town, and every jerk spills beer.
local chapters = require("chapters")
local side = require("side_stories")

local GROUND = {
  system = "fallow", port = "long_acre", pos = vec(-700, -3200), name = tr_noop("the town's lay-by"), dust = 0.2,
  stand = { 1200, 620 },
}
local ROUND = 800 -- m, the radius of the town's circuit
local PACE = 2 -- degrees of that circuit a second, which is 28 m/s
local CHAPEL_LAG = 16 -- degrees behind the combine
local RING = 100 -- m
local SLOPS = 30 -- m/s². A Dray at full thrust gives the pub about 50.
local SPILL = 0.07 -- per cent of the beer, in a tick, for each m/s² over that
local SERVING, HITCHING = 12, 8 -- s

---@param m table
---@param ahead number Degrees ahead of the combine.
---@param out? number Metres outside the circuit.
---@return Vector
local function station(m, ahead, out)
  return GROUND.pos + vec(ROUND + (out or 0), 0):rotated(m.angle + ahead)
end

---@param m table
local function move_town(m)
  m.angle = m.angle + PACE * chapters.TICK
  for place, wagon in ipairs(m.town) do
    local ahead = (1 - place) * CHAPEL_LAG
    local heading = m.angle + ahead + 90
    wagon:place({ pos = station(m, ahead), heading = heading, vel = vec(math.rad(PACE) * ROUND, 0):rotated(heading) })
  end
  m.hatch, m.front, m.back = station(m, 0, 260), station(m, 22), station(m, -CHAPEL_LAG - 26)
end

---@param m table
local function slop(m)
  local jerk = (m.load.vel - m.vel):length() / chapters.TICK
  m.vel = m.load.vel
  if jerk > SLOPS then
    m.beer = m.beer - math.min((jerk - SLOPS) * SPILL, 5) * world.fragility
    world.effect("sparks", m.load, { colour = side.AMBER })
    side.once(m, "slop", { side_garner = tr("Mind your backs! That was the mild. Short bursts, if you please!") })
  end
  if m.beer <= 0 then
    mission.fail(tr("The last of the beer is on the ceiling."))
  end
end

---@param m table
---@param key string The ring's key in `m`.
---@return number seconds
local function keep_station(m, key)
  local is_in = m.load:distance(m[key]) < RING and chapters.line_on(m.load) ~= nil
  world.effect("ring", m[key], { size = RING, colour = is_in and side.GREEN or side.BLUE })
  return side.count(m, key .. "_time", is_in)
end

---@param m table
local function pay_for_beer(m)
  mission.adjust(tr("Beer saved"), 20 * chapters.round(m.beer))
end

return side.story({
  title = "The Gleaners is shut",
  text = "Long Acre's pub has come unhitched. Tow it back to the town, which does not stop, and keep pace while it is \z
    hitched on. Use short bursts of thrust, or the beer will spill.",
  reward = 6500,
  load = 220,
  objects = { "side_pub", "side_chapel", "side_combine" },
  ground = GROUND,
  offer = {
    talk = {
      { side_garner = "Who's next? You, with the rope! One pub, to be towed back to its town. The combines go up to \z
        orbit to turn round, and somebody left the pin out." },
      { side_garner = "Gently, now, there's forty barrels open. And the town won't wait. It's not stopped since my \z
        grandmother's day, and that was a stile. Anything else with that?" },
    },
  },
  stages = {
    {
      id = "serve", objective = "Harpoon the pub", mark = { "m.load", "m.hatch" },
      radio = { { side_garner = "Drivers first, they've been dry since Tuesday. Hold us abreast of the combine!" } },
      start = function(m)
        m.load, m.beer, m.vel, m.angle = side.spawn(GROUND, "side_pub", { 950, 750 }), 100, vec(0, 0), 40
        m.town = { side.spawn(GROUND, "side_combine", { 0, 0 }), side.spawn(GROUND, "side_chapel", { 300, 0 }) }
        move_town(m)
      end,
      tick = function(m)
        move_town(m)
        slop(m)
        local served = keep_station(m, "hatch")
        mission.objective(tr("Tow the pub gently, and keep it in the ring beside the combine: {} of {} s. Beer {}%",
          math.floor(served), SERVING, chapters.round(m.beer)))
        if served >= SERVING then
          mission.next()
        end
      end,
    },
    {
      id = "hitch", mark = { "m.back", "m.front", "m.load" },
      radio = {
        { side_garner = "All served! Now hitch us on. Behind the chapel's our place. Ninety years we've had their \z
          chaff in the beer." },
        { side_garner = "There's a hitch on the front of the combine too. I only mention it. Same again, anyone?" },
      },
      tick = function(m)
        move_town(m)
        slop(m)
        local front, back = keep_station(m, "front"), keep_station(m, "back")
        mission.objective(tr("Keep the pub in the ring behind the chapel, or the one ahead of the combine: {} of {} \z
          s. Beer {}%", math.floor(math.max(front, back)), HITCHING, chapters.round(m.beer)))
        if math.max(front, back) >= HITCHING then
          mission.go(front > back and "first" or "last")
        end
      end,
    },
  },
  endings = {
    {
      id = "last", start = pay_for_beer,
      talk = {
        "The pin goes in. The chapel's back door opens, and the whole congregation steps across without looking down.",
        { side_garner = "Well, it's where they know to find us. Yes, Minister, the usual? Who's next?" },
      },
      news = { tr_noop("Long Acre finds its pub"), tr_noop("It is behind the chapel. Attendance is up at both.") },
      description = tr_noop("One field runs round the equator, and the town follows the combines along it. The pub \z
        comes last, behind the chapel, on two pins and a padlock. It is selling off a year's arrears of beer."),
      market = { spirits = -0.8 },
    },
    {
      id = "first", start = pay_for_beer,
      talk = {
        "The pin goes in. Wilf Garner opens the front shutters, and looks for some time at corn that is standing up.",
        { side_garner = "So that's what it's like before. Well, I never. No, you can wait a minute, Arthur." },
      },
      news = { tr_noop("Pub leads Long Acre"), tr_noop("The chapel says that it has long suspected as much.") },
      description = tr_noop("One field runs round the equator, and the town follows the pub along it. The combines \z
        have never gone so fast, or caught it. There is more grain than anybody knows what to do with."),
      market = { grain = -1, spirits = 0.4 },
    },
  },
})
