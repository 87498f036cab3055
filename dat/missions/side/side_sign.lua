-- Skywriting: a trailing load rounds off every corner, so the tug must overshoot to draw a sharp one.
local side = require("side_stories")

local GROUND = {
  system = "snuff", port = "outermost", pos = vec(2800, 1400), name = tr_noop("the signboard"), dust = 0.5,
  stand = { 2800, 1400 },
}
-- These are the corners of the two signs' sprites, at 5 m to the unit.
local SIGNS = {
  house = { { -300, -350 }, { -300, 100 }, { 0, 420 }, { 300, 100 }, { 300, -350 }, { -300, -350 } },
  question = { { -280, 200 }, { -120, 440 }, { 280, 360 }, { 280, 80 }, { 0, -60 }, { 0, -300 } },
}
local CORNER, STRAY = 55, 90 -- m
local BLOTS = 5

---@param pos Vector
---@param from Vector
---@param to Vector
---@return number
local function off_stroke(pos, from, to)
  local way = (to - from):unit()
  local along = math.max(0, math.min((pos - from):dot(way), (to - from):length()))
  return (pos - from - way * along):length()
end

---@param m table
local function draw(m)
  local sign = SIGNS[m.sign]
  m.corner = GROUND.pos + sign[m.next]
  for place = 2, #sign do
    world.effect("beam", GROUND.pos + sign[place - 1], {
      to = GROUND.pos + sign[place], size = place <= m.next and 50 or 10,
      colour = place < m.next and side.AMBER or side.BLUE,
    })
  end
  world.effect("ring", m.corner, { size = CORNER, colour = side.GREEN })
  if m.load:distance(m.corner) < CORNER then
    m.next, m.is_lit = m.next + 1, true
    if m.next > #sign then
      mission.go(m.sign)
      return
    end
  elseif m.is_lit and off_stroke(m.load.pos, GROUND.pos + sign[m.next - 1], m.corner) > STRAY then
    m.next, m.is_lit, m.blots = m.next - 1, false, m.blots + 1
    mission.radio({ { side_ives = tr("Oh, a blot. It doesn't matter a bit. Would you mind going back a corner?") } })
  end
  if m.blots >= BLOTS then
    mission.fail(tr("The sign now says something else, and the keepers have put it out."))
  elseif m.is_lit then
    mission.objective(tr("Keep the sower on the line to the next ring: stroke {} of {}. Blots {} of {}",
      m.next - 1, #sign - 1, m.blots, BLOTS))
  else
    mission.objective(tr("Tow the lamp sower into the green ring to begin the stroke"))
  end
end

return side.story({
  title = "Vacancies",
  text = "Draw a sign in lamps for whoever may be coming from outside. Tow the sower along each stroke in turn. A \z
    load cuts corners, so reel in short and let it reach each ring before you turn.",
  reward = 8000,
  load = 45,
  objects = { "side_pen" },
  ground = GROUND,
  offer = {
    talk = {
      { side_ives = "Is that chair all right? We wondered if you'd draw us a sign. You tow the sower along the lines \z
        and it drops lamps. Only if it's no trouble. A short rope is best for the corners." },
      { side_ives = "It's just that nobody's come, in two hundred years, and it struck us that one lamp might look \z
        like a warning. We'd hate to think of them out there, not liking to." },
    },
  },
  stages = {
    {
      id = "choose",
      start = function(m) m.load = side.spawn(GROUND, "side_pen", { -650, -150 }) end,
      talk = {
        { side_ives = "They mightn't read, you see. I thought a house. Brother Cade thinks a question mark, as it's \z
          rude to presume. We haven't spoken since Easter. Would you choose?" },
      },
      choices = { { id = "house", text = "A house." }, { id = "question", text = "A question mark." } },
      on = { answer = function(m, e) m.sign = e.choice end },
    },
    {
      id = "draw", mark = { "m.load", "m.corner" }, keys = { "reel_in" }, tick = draw,
      start = function(m)
        m.next, m.blots, m.corner = 1, 0, GROUND.pos + SIGNS[m.sign][1]
      end,
    },
  },
  endings = {
    {
      id = "house",
      talk = {
        { side_ives = "Oh, that's homely. It'll be four years before the light gets anywhere, so there's just time to \z
          do the curtains. Do have the spare room tonight. No, really. It ought to be tried." },
      },
      news = { tr_noop("House drawn at Outermost"), tr_noop("The keepers have ordered a second towel.") },
      description = tr_noop("The lamp here faces outward, and beside it hangs a house, drawn in lights. The keepers \z
        expect a rush, and have laid in more food than they can keep. You may have the spare room."),
      market = { grain = -0.2 },
      scenery = { name = tr_noop("The Sign of the House"), sprite = "gfx/objects/side_sign_house.svg", radius = 500 },
    },
    {
      id = "question",
      talk = {
        "Brother Cade puts in the dot by hand. A long way out, one faint star goes off, and comes on again.",
        { side_ives = "Dust, I expect. It's generally dust. I might just put the kettle on." },
      },
      news = { tr_noop("Outermost asks"), tr_noop("The keepers decline to say whether there has been a reply.") },
      description = tr_noop("The lamp here faces outward, and beside it hangs a question mark, drawn in lights. The \z
        keepers now sit up in turns with a notebook, and will buy any receiver that you have."),
      market = { electronics = 0.8 },
      scenery = { name = tr_noop("The Question"), sprite = "gfx/objects/side_sign_question.svg", radius = 500 },
    },
  },
})
