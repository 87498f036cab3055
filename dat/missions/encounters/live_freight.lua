-- The load bolts at intervals, and is played like a fish: given its head while it runs, and hauled while it rests.
local chapters, scenes = require("chapters"), require("encounter_scenes")

local REST, WARNING, RUN = 7, 2, 3 -- s
local FORCE, TIRING = 2200, 0.9 -- kN in its first run, and the share of that which is left for each next one
local FOUGHT = 4500 -- kN on the line, which its own run does not reach
local TEARS_IN = 1 -- s of being fought
local HOME = 160 -- m from the marker

---@param m table
local function break_out(m)
  scenes.begin(m, 2400, tr("the crate's run"))
  m.hatch = scenes.at(m, 200, 0)
  m.trader = scenes.spawn(m, { based_on = "mule", name = tr_noop("Sale or Return") }, scenes.at(m, 200, 330))
  m.load = world.spawn("encounter_crate", { pos = scenes.at(m, 2000, 0), heading = m.heading })
  m.force, m.strain = FORCE, 0
  -- Dust stops it between runs, so that it is never lost for good.
  world.current({ pos = scenes.at(m, 1000, 0), radius = 2500, drag = 0.15 })
end

---@param m table
local function bolt(m)
  local away, line = (m.load.pos - m.hatch):unit(), chapters.line_on(m.load)
  m.load:push(away * m.force * chapters.TICK, nil, chapters.TICK)
  world.effect("beam", m.load, { to = m.load.pos - away * 60, size = 70 })
  m.strain = m.strain + (line and line.tension > FOUGHT and chapters.TICK * world.fragility or 0)
  if line and m.strain >= TEARS_IN then
    line:cut()
    m.force = FORCE
    player.tell("The harpoon tore out, and the crate has its wind back. Do not pull while it runs.", true)
  end
  mission.objective(tr("It is running! Stop thrusting, and let it pull you"), {})
end

---@param m table
local function play(m)
  local left = m.run_at - world.time
  if m.load:distance(m.hatch) < HOME then
    mission.next()
  elseif left > WARNING then
    mission.objective(tr("Haul the crate to the marker while it rests: {} m to go", m.load:distance(m.hatch) // 1))
  elseif left > 0 then
    world.effect("sparks", m.load)
    mission.objective(tr("It is about to run. Ease off"), {})
  elseif left > -RUN then
    bolt(m)
  else
    m.run_at, m.force, m.strain = world.time + REST, m.force * TIRING, 0
  end
end

return scenes.mission("live_freight", "trader", 2600, {
  title = "Live freight",
  text = "One of my crates has got out and left. The docket says garden furniture. Haul it back while it rests, and \z
    stop pulling when it runs, or you'll tear the harpoon out.",
  deadline = 360,
  objects = { "encounter_crate" },
  stages = {
    { id = "hook", objective = "Put a line on the crate", hook = "m.load", start = break_out },
    {
      id = "play", objective = "Haul the crate to the marker", mark = { "m.load", "m.hatch" }, tick = play,
      start = function(m) m.run_at = world.time + 2 * WARNING end,
    },
    {
      id = "docket",
      talk = {
        "A slat has come off. Inside is an old beacon-tending drone, with a scrapyard's label on it. It has been \z
          trying to get back to its round.",
        { trader = "It's sold by weight, and I've signed for it. Of course, if your line slipped, I'd be insured. \z
          You wouldn't be paid." },
      },
      choices = { { text = "Hand it over.", next = "sold" }, { text = "Let the line slip.", next = "free" } },
    },
    {
      id = "sold",
      start = function(m)
        world.add_standing("traders", 2)
        scenes.farewell(m.trader, tr("Got it. I'll put something heavy on the lid."))
        mission.finish()
      end,
    },
    {
      id = "free",
      start = function(m)
        mission.adjust(tr("Lost in transit"), -mission.reward)
        world.add_standing("lamplighters", 6)
        world.news(tr("Beacon at {} polished by crate", world.chart(m.system).name),
          "The Lamplighters say that it has never been so well kept, and have thanked an unnamed tug.")
        scenes.farewell(m.trader, tr("Oh dear. There it goes. What a pity."))
        mission.finish()
      end,
    },
  },
})
