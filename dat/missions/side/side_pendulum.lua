-- A swing: the load is too heavy to lift, so it must be stopped and started by pulling in time with it.
local chapters = require("chapters")
local side = require("side_stories")

local GROUND = {
  system = "matins", port = "escapement", pos = vec(-900, -3000), name = tr_noop("the clock case"), dust = 0,
  stand = { 1250, -480 },
}
local PIVOT = { 0, 300 }
local ROD = 350 -- m
local GRAVITY = 30 -- m/s², for a beat of 11 s each way. A Dray's steady pull holds the bob 14 degrees out.
local SWING, STOPPED = 45, 6 -- degrees

---Weighs the bob down, and returns how far it would swing if it were left alone.
---The mark moves out on the player's side when it is time to pull, so that the HUD's pointer keeps the beat.
---@param m table
---@param sense integer 1 to build the swing up, or -1 to stop it.
---@return number degrees
local function swing(m, sense)
  local hand = player.ship.pos.x < m.load.pos.x and -1 or 1
  m.beat = m.load.pos + vec(m.load.vel.x * hand * sense > -2 and hand * 450 or 0, 0)
  local height = m.load.pos.y - (m.pivot.pos.y - ROD) + m.load.vel:length() ^ 2 / (2 * GRAVITY)
  side.drive(m.load, vec(0, -GRAVITY))
  return math.deg(math.acos(math.max(-1, math.min(1 - height / ROD, 1))))
end

return side.story({
  title = "Eleven seconds",
  text = "Stop the pendulum that sets the Reach's clocks, and start it again. It is too heavy to hold: pull against \z
    each swing to stop it, and with each swing to build it up.",
  reward = 9500,
  objects = { "side_bob", "site_dolphin" },
  ground = GROUND,
  offer = {
    talk = {
      { side_prime = "Nine fourteen and six seconds. Good morning. We have finished checking the stars, and they are \z
        right. The pendulum has been hoisted out, and must be stopped." },
      { side_prime = "Nine fourteen and nineteen. Stay to one side. Pull while it goes away from you, and slacken as \z
        it comes back. I have tended it for forty years, and have never been late. I have been early." },
    },
  },
  stages = {
    {
      id = "stop", mark = { "m.load", "m.beat" },
      start = function(m)
        m.pivot = side.spawn(GROUND, "site_dolphin", PIVOT)
        m.load = side.spawn(GROUND, "side_bob", vec(PIVOT) + vec(0, -ROD):rotated(SWING))
        m.beat = m.load.pos
        m.rod = world.tether(m.pivot, m.load, { solid = false, stiffness = 5e7, max_stretch = 0.01, nodes = 4 })
      end,
      tick = function(m)
        local arc = swing(m, -1)
        mission.objective(tr("Harpoon the bob, and pull only while it swings away from you. Swing {}°: get it under {}",
          chapters.round(arc), STOPPED))
        if arc < STOPPED then
          mission.next()
        end
      end,
    },
    {
      id = "ask",
      talk = {
        { side_prime = "It is no time at all. How quiet." },
        { side_prime = "If I hold the hands for eleven seconds, we agree with the stars. But they are the eleven \z
          seconds in which the Dark fell, and my brother's ship was in them. This is the only clock that has them." },
      },
      choices = {
        { id = "right", text = "Put the clock right." }, { id = "kept", text = "Keep them. The stars can be late." },
      },
      on = { answer = function(m, e) m.ending = e.choice end },
    },
    {
      id = "start", mark = { "m.load", "m.beat" },
      radio = { { side_prime = "Now start it. Pull as it comes toward you, and slacken as it goes." } },
      tick = function(m)
        local arc = swing(m, 1)
        mission.objective(tr("Pull only while the bob swings toward you. Swing {}°: get it to {}",
          chapters.round(arc), SWING))
        if arc >= SWING then
          mission.go(m.ending)
        end
      end,
    },
  },
  endings = {
    {
      id = "right",
      talk = {
        { side_prime = "Nine thirty-one exactly. Everywhere. I counted them out as they went, and he was not in any \z
          of them. I think that I shall be late for lunch." },
      },
      news = { tr_noop("Clocks go back"), tr_noop("Readers are asked to spend the eleven seconds sensibly.") },
      description = tr_noop("Every clock in the Reach is set from a pendulum in this moon, and it agrees with the \z
        stars. The keepers are selling off the instruments that they checked them with, and have taken up lunch."),
      market = { electronics = -1, grain = 1 },
    },
    {
      id = "kept",
      talk = {
        { side_prime = "Nine thirty-one and eleven. Thank you. I shall write to the Order that the stars are slow, \z
          and that we are prepared to wait for them." },
      },
      news = { tr_noop("Stars found to be slow"), tr_noop("The Lamplighters say that no blame attaches to anybody.") },
      description = tr_noop("Every clock in the Reach is set from a pendulum in this moon, eleven seconds ahead of \z
        the stars. The keepers stand for them each noon, and say that they are keeping them for somebody."),
      scenery = { name = tr_noop("The Eleven Seconds"), sprite = "gfx/objects/side_bob.svg", radius = 50 },
    },
  },
})
