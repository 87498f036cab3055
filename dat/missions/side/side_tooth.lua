-- Dentistry: a fixed load is rocked from side to side, and then drawn with the snatch that every other job forbids.
local chapters = require("chapters")
local side = require("side_stories")

local GROUND = {
  system = "barrow", port = "hobbs", pos = vec(-2400, 2500), name = tr_noop("the surgery"), dust = 0.25,
  stand = { 1270, 1200 },
}
local ROOT = { -400, 0 } -- The tooth points along +x from here.
local ROCKS = 6
local ASKEW = 30 -- degrees off the tooth's line
local STRAIN, HEAVE = 5000, 2 -- kN, and the s for which it must be kept up
local SNATCH = 60 -- m/s. A salvage line parts at about 100.
local RING = 120 -- m

---@param m table
local function rock(m)
  local hand = m.rocks % 2 == 0 and 1 or -1
  local line = chapters.line_on(m.load)
  local strain = line and line.tension or 0
  m.spot = m.load.pos + vec(line and line.length + 80 or 260, 0):rotated(hand * 50)
  world.effect("beam", m.load, { to = m.spot, size = 15, colour = side.BLUE })
  mission.objective(tr("Harpoon the tooth and pull toward the mark, at over {} kN: now {}. Rocked {} of {} times",
    STRAIN, chapters.round(strain), m.rocks, ROCKS))
  if side.count(m, "heave", strain > STRAIN and (player.ship.pos - m.load.pos):angle() * hand > ASKEW) >= HEAVE then
    m.rocks, m.heave = m.rocks + 1, 0
    world.effect("sparks", m.load)
    side.once(m, "creak", { side_hobb = tr("Creak. Good. Other side.") })
  end
  if m.rocks == ROCKS then
    mission.next()
  end
end

---@param m table
local function snatch(m)
  local line, out = chapters.line_on(m.load), (player.ship.pos - m.load.pos):unit()
  local speed = player.ship.vel:dot(out)
  -- The line may have checked the tug since the last tick.
  if line and line.tension > STRAIN and math.max(speed, m.speed or 0) > SNATCH and math.abs(out:angle()) < ASKEW then
    mission.next()
    return
  end
  m.speed = speed
  mission.objective(tr("Come close for slack, then run straight out so that the line snaps tight at over {} m/s: now \z
    {}", SNATCH, chapters.round(math.max(speed, 0))))
end

return side.story({
  title = "Open wide",
  text = "The breaker's jaws at Hobb and Daughters have a bad tooth. Rock it loose by pulling from each side in turn, \z
    and then draw it with one good jerk on a slack line.",
  reward = 8500,
  load = 170,
  objects = { "side_tooth", "side_tooth_set", "side_jaw" },
  ground = GROUND,
  offer = {
    talk = {
      "She taps your helmet once with a small hammer, and listens.",
      { side_hobb = "Clonk. You'll do. Our jaws have a bad tooth. Ought to go ding. Goes dup. Pull it left, pull it \z
        right, then slack off and take a run. Twang." },
      { side_hobb = "Vane's man is waiting for an answer again. Five of us, and it's two each. I'm the one who hasn't \z
        said. Can't think, with that going dup." },
    },
  },
  stages = {
    {
      id = "rock", mark = { "m.load", "m.spot" }, tick = rock,
      start = function(m)
        m.load, m.rocks = side.spawn(GROUND, "side_tooth_set", ROOT), 0
        m.jaw, m.spot = side.spawn(GROUND, "side_jaw", vec(ROOT) + { -104, 0 }), m.load.pos
      end,
    },
    {
      id = "snatch", mark = { "m.load" }, tick = snatch,
      radio = { { side_hobb = "Wobble. Now straight out, with a run. Everything they taught you not to." } },
    },
    {
      id = "answer", mark = { "m.load", "m.forge", "m.post" },
      objective = "Stop the tooth in a ring: the upper to have it mended, or the lower to post it to Vane",
      radio = {
        { side_hobb = "Pop. Oh, that's better. Now, top ring's the forge: we crown it and take Vane's work, on our \z
          terms. Bottom ring's his post boat. That'd be a no. You've got the rope." },
      },
      start = function(m)
        world.remove(m.load)
        m.load = side.spawn(GROUND, "side_tooth", vec(ROOT) + { 10, 0 })
        m.load:push(vec(45 * m.load.mass, 0))
        world.effect("flash", m.load, { size = 140, colour = side.AMBER })
        m.forge = side.ring(m, GROUND, { 550, 600 }, RING, tr_noop("the forge"))
        m.post = side.ring(m, GROUND, { 550, -600 }, RING, tr_noop("Vane's post"))
      end,
      tick = function(m)
        if side.rests(m.load, m.forge, RING) then
          mission.go("crowned")
        elseif side.rests(m.load, m.post, RING) then
          mission.go("posted")
        end
      end,
    },
  },
  endings = {
    {
      id = "crowned",
      talk = {
        { side_hobb = "Ding. Hear that? We'll chew his wrecks, he pays by the bite, and it's Dad's name on the door. \z
          Shall miss the cards. Good gaskets." },
      },
      news = { tr_noop("Hobbs to break for Vane"), tr_noop("The sisters tapped the contract, and had it raised.") },
      description = tr_noop("The five sisters now break wrecks for Vane, at a price that they arrived at with a \z
        hammer. The jaws have one gold tooth and never stop, and alloys are stacked in the corridors."),
      market = { alloys = -0.9 },
    },
    {
      id = "posted",
      talk = {
        { vane = "My dear pilot, a hundred and seventy tonnes, with the postage to pay. I have had warmer notes, but \z
          seldom one so easy to follow, and I shall regard it as an opening position." },
        { side_hobb = "Thud. Lovely." },
      },
      news = { tr_noop("Hobbs reply to offer"), tr_noop("Vane Salvage has returned it, and needs a new floor.") },
      description = tr_noop("The last independent breaker in the Graves is run by five sisters. Their answer to Vane \z
        is moored outside, where it saves repeating. The jaws whistle now, and spare parts are always wanted."),
      market = { machinery = 0.9 },
      scenery = { name = tr_noop("The Answer"), sprite = "gfx/objects/side_tooth.svg", radius = 48 },
    },
  },
})
