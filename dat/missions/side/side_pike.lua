-- Fishing: the load is a lure, and what takes it must be given line when it runs.
local chapters = require("chapters")
local side = require("side_stories")

local GROUND = {
  system = "nettle", port = "smith", pos = vec(-3300, 700), name = tr_noop("the mill pond"), dust = 0.4,
  stand = { -1150, -520 },
}
local POOL = { -450, 0 }
local POOL_SIZE, NET = 420, 140 -- m
local SLOW, FAST = 15, 50 -- m/s, between which the trunk looks as if it is trying to get away
local TEMPTED = 12 -- s
local REST, RUN, WARNING = 9, 4, 2 -- s
local DASH = 26 -- m/s² as it runs
local STRAIN, THROWN = 6000, 1.5 -- kN, and the s of it in a run that tear the hook out

---@param m table
local function troll(m)
  local speed, pike = m.load.vel:length(), m.pike
  local is_tempting = m.load:distance(m.pool) < POOL_SIZE and speed > SLOW and speed < FAST
  local interest = side.count(m, "interest", is_tempting)
  local lag = 110 + 12 * math.max(TEMPTED - interest, 0)
  local way = (interest > 0 and m.load.pos + (pike.pos - m.load.pos):unit() * lag or m.pool) - pike.pos
  local wanted = way:unit() * math.min(way:length(), 70)
  pike:place({ heading = (m.load.pos - pike.pos):angle(), vel = wanted })
  mission.objective(tr("Draw the trunk through the pool at {} to {} m/s: now {}. Interest {}%",
    SLOW, FAST, chapters.round(speed), math.min(chapters.round(100 * interest / TEMPTED), 100)))
  if interest >= TEMPTED and pike:distance(m.load) < 190 then
    mission.next()
  end
end

---@param m table
local function play(m)
  local line = chapters.line_on(m.load)
  local strain = line and line.tension or 0
  m.left = m.left <= -RUN and REST or m.left - chapters.TICK
  if m.left <= 0 then
    side.drive(m.pike, (m.pike.pos - m.net):unit() * (m.pike:distance(m.net) < 1500 and DASH or 0))
    world.effect("sparks", m.pike, { colour = side.RED })
    mission.objective(tr("It is running. Stop thrusting, and keep the line under {} kN: now {}",
      STRAIN, chapters.round(strain)), {})
  elseif m.left <= WARNING then
    mission.objective(tr("It is about to run. Ease off"), {})
  else
    mission.objective(tr("Haul it to the net while it rests: {} s", math.ceil(m.left)))
  end
  if not line then
    mission.objective(tr("Harpoon the trunk again"), { "harpoon" })
  end
  if side.count(m, "tearing", m.left <= 0 and strain > STRAIN) >= THROWN or not m.hook.intact then
    m.hook:cut()
    m.interest, m.tearing = 0, 0
    mission.radio({ { side_smith = tr("Off. Smith lost it the same way. Back to the pool, Smith.") } })
    mission.go("troll")
  elseif m.pike:distance(m.net) < NET then
    mission.next()
  end
end

return side.story({
  title = "Coarse fishing",
  text = "A bounty hunter's drone lurks off Smith. Troll a trunk slowly through its pool until it bites. Then haul \z
    while it rests, ease off while it runs, and bring it to the net.",
  reward = 9000,
  load = 185,
  objects = { "side_bait", "side_pike" },
  ground = GROUND,
  offer = {
    talk = {
      { side_smith = "Evening, Smith. Fish, do you? There's a process server in the pond. Automatic. Been \z
        there nine years, waiting for a man called Harbottle, and Smith's afraid to hang out her washing." },
      { side_smith = "I've a trunk with that name on. Happened to find it. Draw it past, slow. When she takes, let \z
        her run, and haul when she tires. Smith hauled while she ran. We still talk about Smith." },
    },
  },
  stages = {
    {
      id = "cast", objective = "Harpoon the trunk", hook = "m.load",
      start = function(m)
        m.load, m.pike = side.spawn(GROUND, "side_bait", { 350, 250 }), side.spawn(GROUND, "side_pike", POOL)
        m.pool = side.ring(m, GROUND, POOL, POOL_SIZE, tr_noop("the pool"))
        m.net = side.ring(m, GROUND, { 900, -300 }, NET, tr_noop("the net"))
        world.fog({ system = GROUND.system, pos = m.pool, radius = POOL_SIZE, sight = 900 })
      end,
    },
    {
      id = "troll", mark = { "m.pool", "m.load" }, tick = troll,
      on = {
        tether = function(m, e)
          if e.target == m.pike and e.ship == player.ship then
            e.tether:cut()
            side.once(m, "foul", { side_smith = tr("Harpoon won't hold in her, Smith. Use the trunk.") })
          end
        end,
      },
    },
    {
      id = "play", mark = { "m.net", "m.load" }, tick = play,
      start = function(m)
        m.hook, m.left = world.tether(m.pike, m.load, { solid = false }), WARNING + 1
        m.pike:say(tr("MR HARBOTTLE? MR J. HARBOTTLE?"))
      end,
    },
    {
      id = "landed",
      talk = {
        "In the net it opens its jaws and puts out an envelope. An aunt has left J. Harbottle a house and an orchard, \z
          on his signing his name.",
        { side_smith = "Nine years I've kept off that pond. That he has, I mean. What would you tell him, Smith?" },
      },
      choices = {
        { text = "Sign it, Mr Harbottle.", next = "signed" },
        { text = "Nobody here of that name. Give it a badge.", next = "badged" },
      },
    },
  },
  endings = {
    {
      id = "signed",
      talk = {
        { side_smith = "Two t's, was it? Been a while. I'll send apples. Have her stuffed, and tell them she was \z
          bigger.", name = "Mr Harbottle" },
      },
      news = { tr_noop("Population of Smith falls"), tr_noop("Nobody is able to say which one has gone.") },
      description = tr_noop("Everyone here is called Smith, and one peg in the bar is empty. Cider comes every autumn \z
        from a Mr Harbottle, of whom nobody has heard. They drink his health anyway."),
      market = { spirits = -0.9 },
      scenery = { name = tr_noop("Caught by Smith"), sprite = "gfx/objects/side_pike.svg" },
    },
    {
      id = "badged",
      talk = {
        "A child pins a badge on it. It reads the badge several times, and the red goes out of its eyes.",
        { side_smith = "Never cared for apples. Come on, Smith, I'll show you where the post goes." },
      },
      news = { tr_noop("Smith appoints postman"), tr_noop("Every letter so far has reached the right name.") },
      description = tr_noop("Everyone here is called Smith, including the postman, who has fins and has \z
        never been so happy. Medicine now arrives on time, whoever it was meant for."),
      market = { medicine = 0 },
      scenery = { name = tr_noop("Smith, the postman"), sprite = "gfx/objects/side_pike.svg" },
    },
  },
})
