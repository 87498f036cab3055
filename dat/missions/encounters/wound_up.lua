-- One ship's line is wound round a post, and comes off only if the other is towed round the opposite way.
local chapters = require("chapters")
local scenes = require("encounter_scenes")

local TURNS = 2
local OUT = 230 -- m from the post to each ship
local LEAD = 330 -- m from the post to the marker
local CLEAR = 60 -- degrees of wrap that will slip off by themselves
local SPARE = 120 -- m of slack in their line

---@param m table
local function wind_up(m)
  scenes.begin(m, 1400, tr("the tangle"))
  local centre = scenes.at(m, 750, 0)
  m.sense = math.random(2) == 1 and 1 or -1
  m.post = world.spawn("site_dolphin", { pos = centre })
  m.barge = scenes.spawn(m, { based_on = "dumb_barge", name = tr_noop("His houseboat"), fixed = true },
    centre + scenes.way(m, 105, 0), { heading = m.heading + 90 })
  m.load = scenes.spawn(m, { based_on = "swift", name = tr_noop("Her yacht"), mass = 80, armour = 3000 },
    centre + scenes.way(m, -OUT, 0), { disabled = true })
  m.wound, m.loads = 360 * TURNS + 180, { m.load, m.barge }
  local via = {}
  for degrees = 45, m.wound - 45, 45 do
    via[#via + 1] = centre + scenes.way(m, 62, 0):rotated(degrees * m.sense)
  end
  local line = world.tether(m.barge, m.load, { via = via, nodes = 50 })
  line:reel(line.length + SPARE, 40)
  m.bearing = (m.load.pos - centre):angle()
  -- Dust makes the yacht trail behind the tug, where it would otherwise swing wide.
  world.current({ pos = centre, radius = 900, drag = 0.2 })
end

---@param m table
local function unwind(m)
  local bearing = (m.load.pos - m.post.pos):angle()
  m.wound, m.bearing = m.wound + m.sense * chapters.signed(bearing - m.bearing), bearing
  -- The HUD's pointer leads to this marked point.
  m.lead = m.post.pos + vec(LEAD, 0):rotated(bearing - 60 * m.sense)
  local turns = math.ceil((m.wound - CLEAR) / 90) / 4
  if m.wound <= CLEAR then
    scenes.farewell(m.load, tr("We're free! He says that it was my left he meant. We shall discuss it at home."))
    mission.finish()
    return
  elseif m.wound < 400 and not m.has_spoken then
    m.has_spoken = true
    m.barge:say(tr("I did say that it was the other way."))
  end
  mission.objective(m.sense > 0 and tr("Tow the yacht clockwise round the post. Turns to go: {}", turns)
    or tr("Tow the yacht anticlockwise round the post. Turns to go: {}", turns))
end

return scenes.mission("wound_up", "drifter", 2600, {
  title = "Wound up",
  text = "I was towing my husband's houseboat, and he was giving directions. Our line is now round a mooring post \z
    several times, and my engine has burnt out. Would you tow me round it the other way?",
  deadline = 300,
  standing = { traders = 2 },
  objects = { "site_dolphin", "dumb_barge" },
  stages = {
    { id = "hook", objective = "Put a line on the yacht", hook = "m.load", start = wind_up },
    { id = "unwind", objective = "Tow the yacht round the post", mark = { "m.load", "m.lead" }, tick = unwind },
  },
})
