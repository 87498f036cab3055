-- Stirring: a load on a long line cuts the corner, so it can be led through a circle that the tug must stay out of.
local chapters = require("chapters")
local side = require("side_stories")

local GROUND = {
  system = "stile", port = "adeyemis", pos = vec(1500, -2600), name = tr_noop("the tea things"), dust = 1,
  stand = { -700, 470 },
}
local POT, SAUCER = 200, 110 -- m
local STEEP = 0.4 -- per cent of strength a second, for a bag that lies still
local BREW = 0.07 -- per cent of strength for each metre that the bag moves through the water
local WEAK, STRONG, STEWED = 60, 100, 160 -- per cent
local TAINT = 6 -- s that the tug may spend in the water

---@param m table
local function brew(m)
  local is_in = m.load:distance(GROUND.pos) < POT
  if is_in then
    m.strength = m.strength + (STEEP + m.load.vel:length() * BREW) * chapters.TICK
    world.effect("ring", m.load, { size = 70, colour = "#c88038" })
  end
  if chapters.line_on(m.load) and player.ship:distance(GROUND.pos) < POT then
    m.taint = m.taint + chapters.TICK
    side.once(m, "taint", { side_adeyemi = tr("Out of the pot, dear. Pay out more line and go round the outside.") })
  end
  if m.strength >= WEAK then
    side.once(m, "weak", { side_adeyemi = tr("That is how he likes it. On the saucer now, dear.") })
    side.once(m, "plea", {
      drifter = tr("Pilot. Pell here, in the pantry. I like it strong. I never liked to say. Why do you think I was \z
        so long?"),
    })
  end
  if m.taint > TAINT then
    mission.fail(tr("The tea tastes of tug."))
  elseif m.strength > STEWED then
    mission.fail(tr("The tea is stewed."))
  elseif m.strength < WEAK then
    mission.objective(tr("Circle the water on a long line, so that the bag stirs it and your tug stays out: {} of {}%",
      math.floor(m.strength), WEAK))
  elseif side.rests(m.load, m.saucer, SAUCER) then
    mission.go(m.strength >= STRONG and "strong" or "weak")
  else
    mission.objective(tr("Stop the bag on the saucer, or stir on. Strength {}%: strong at {}, stewed at {}",
      math.floor(m.strength), STRONG, STEWED))
  end
end

return side.story({
  title = "Still two sugars",
  text = "Mrs Adeyemi is making tea for six hundred. Pay out 250 m of line and circle the ball of hot water, so that \z
    the bag cuts the corner and stirs it. Keep your tug out of the pot.",
  reward = 7000,
  load = 60,
  objects = { "side_bag" },
  ground = GROUND,
  offer = {
    talk = {
      { side_adeyemi = "Mr Pell has come back for his mug, dear, after nineteen years, and everybody is coming. The \z
        urn will not do it. I have had the water put outside." },
      { side_adeyemi = "You are to stir the bag round in it. Let out plenty of rope and keep to the edge, because I \z
        do not know where your ship has been. He takes it weak. Have you eaten?" },
    },
  },
  stages = {
    {
      id = "stir", mark = { "m.load", "m.pot", "m.saucer" }, keys = { "pay_out", "reel_in" }, tick = brew,
      start = function(m)
        m.load, m.strength, m.taint = side.spawn(GROUND, "side_bag", { -520, 380 }), 0, 0
        m.pot = side.ring(m, GROUND, { 0, 0 }, POT, tr_noop("the pot"))
        m.saucer = side.ring(m, GROUND, { 720, 0 }, SAUCER, tr_noop("the saucer"))
        world.current({ system = GROUND.system, pos = GROUND.pos, radius = POT, drag = 0.8 })
        world.fog({ system = GROUND.system, pos = GROUND.pos, radius = POT, sight = 600 })
      end,
    },
  },
  endings = {
    {
      id = "weak",
      talk = {
        { drifter = "Lovely. Just as I remember it. Well, I must be getting along.", name = "Mr Pell" },
        { side_adeyemi = "He has left half. He always does. I shall put it back on the hook, dear, and he will come \z
          for the rest." },
      },
      news = { tr_noop("Mug hung up again at Stile"), tr_noop("Its owner has popped out to the Lamps.") },
      description = tr_noop("Pilots leave a mug on a hook here, so as to have something to come back for. Mr Pell's \z
        is back on number 212. What was left of his party is being sold as water, and nobody has complained."),
      market = { water = -0.6 },
    },
    {
      id = "strong",
      talk = {
        { drifter = "Oh, that's a cup of tea. Is there another in the pot?", name = "Mr Pell" },
        { side_adeyemi = "Nineteen years, and he could have said. So could I, dear. I only made it weak so that he \z
          would sit over it longer." },
      },
      news = { tr_noop("Hook vacant at Stile"), tr_noop("Mr Pell is keeping his mug by him, and has taken a room.") },
      description = tr_noop("Pilots leave a mug on a hook here, so as to have something to come back for. Mrs \z
        Adeyemi dusts the low ones and Mr Pell the high. The tea will now take the paint off a tug."),
      market = { water = 1 },
      scenery = { name = tr_noop("The Second Cup"), sprite = "gfx/objects/side_mug.svg" },
    },
  },
})
