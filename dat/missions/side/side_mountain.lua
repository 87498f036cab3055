-- Grandmother's footsteps: a heavy load must be still whenever the telescope is on it.
local chapters = require("chapters")
local side = require("side_stories")

local GROUND = {
  system = "gilt", port = "belvedere", pos = vec(-3000, 600), name = tr_noop("the view"), dust = 0.35,
  stand = { 1080, 220 },
}
local RING = 130 -- m
local STILL = 8 -- m/s. The dust takes 5 s to bring the mountain down to this from 45.
local SPELLS = { 13, 9, 15, 8, 12 } -- s for which she looks away, in turn
local LOOK = 4 -- s
local CHANCES = 3

---@param m table
local function look(m)
  local speed = m.load.vel:length()
  world.effect("beam", m.dowager, { to = m.load, size = 90, colour = speed > STILL and side.RED or side.AMBER })
  mission.objective(tr("She is looking. Keep the mountain under {} m/s: now {}", STILL, chapters.round(speed)), {})
  if speed > STILL and chapters.first(m, "seen " .. m.spell) then
    m.seen = m.seen + 1
    m.dowager:say(m.seen == 1 and tr("Hoskins, did that mountain move?") or tr("Hoskins! My other spectacles!"))
  end
  if m.seen >= CHANCES then
    mission.fail(tr("The Dowager has seen the mountain move, and has rung for her solicitor."))
  elseif m.left <= -LOOK then
    m.spell = m.spell + 1
    m.left = SPELLS[(m.spell - 1) % #SPELLS + 1]
  end
end

---@param m table
local function creep(m)
  -- She takes no interest until somebody has touched it.
  m.has_begun = m.has_begun or chapters.line_on(m.load) ~= nil or m.load.vel:length() > 1
  if not m.has_begun then
    return
  end
  m.left = m.left - chapters.TICK
  if m.spell == 3 then
    side.once(m, "staff", {
      side_lisle = tr("The second ring is over the servants' hall. It is not suggested. It is merely observed that \z
        the window there has always faced the bins."),
    })
  end
  if m.left <= 0 then
    look(m)
  elseif side.rests(m.load, m.bathroom, RING) then
    mission.go("bathroom")
  elseif side.rests(m.load, m.hall, RING) then
    mission.go("servants")
  else
    mission.objective(tr("Tow the mountain to either ring. Have it still in {} s, when she looks: now {} m/s. Seen {} \z
      of {} times", math.ceil(m.left), chapters.round(m.load.vel:length()), m.seen, CHANCES))
  end
end

return side.story({
  title = "Grandmother's footsteps",
  text = "Move Belvedere's mountain while its present owner is not looking. Whenever her telescope comes round it \z
    must be still, so stop pulling about five seconds before.",
  reward = 9000,
  load = 600,
  objects = { "side_mountain", "side_telescope" },
  ground = GROUND,
  offer = {
    talk = {
      { side_lisle = "A mountain is wanted, in the ring that can be seen from Sir Aubrey's bath. It has been left in \z
        orbit by the Dowager next door, and is looked at through a telescope between sips of tea." },
      { side_lisle = "It has been held by the courts that a mountain which is not seen to move has always been there. \z
        Stillness is therefore advised when she looks. The handles have been warmed." },
    },
  },
  stages = {
    {
      id = "creep", objective = "Harpoon the mountain", mark = { "m.load", "m.bathroom", "m.hall" }, tick = creep,
      start = function(m)
        m.load, m.spell, m.left, m.seen = side.spawn(GROUND, "side_mountain", { 650, 0 }), 1, SPELLS[1], 0
        m.dowager = side.spawn(GROUND, "side_telescope", { 150, 430 }, -90)
        m.bathroom = side.ring(m, GROUND, { -900, 200 }, RING, tr_noop("the view from the bath"))
        m.hall = side.ring(m, GROUND, { -800, -520 }, RING, tr_noop("the view from the servants' hall"))
      end,
    },
  },
  endings = {
    {
      id = "bathroom",
      start = function() mission.adjust(tr("Sir Aubrey's gratuity"), 2000) end,
      talk = {
        { side_lisle = "Sir Aubrey has been informed, and is gratified. The blind has now been drawn, as it is felt \z
          that the mountain can see in." },
      },
      news = { tr_noop("Mountain has always been there"), tr_noop("The Dowager has ordered a larger telescope.") },
      description = tr_noop("The families who own the Long Market live here, a horizon apart. The mountain is Sir \z
        Aubrey's for the present. His neighbour is buying every optical instrument that comes in."),
      market = { electronics = 1 },
      scenery = { name = tr_noop("Sir Aubrey's View"), sprite = "gfx/objects/side_mountain.svg", radius = 90 },
    },
    {
      id = "servants",
      talk = {
        { side_lisle = "It cannot be found by either family, neither having been round the back. Each is delighted \z
          that the other has not got it." },
        { side_lisle = "There is snow on it. I had not been told that it goes pink. I like it very much." },
      },
      news = { tr_noop("Mountain missing at Gilt"), tr_noop("The staff of both houses have been unable to help.") },
      description = tr_noop("The families who own the Long Market live here, and have been at peace since they lost \z
        their mountain. Dinner is late on clear evenings. The cellar is going cheap at the back door."),
      market = { spirits = -0.5 },
      scenery = { name = tr_noop("Lisle's Pike"), sprite = "gfx/objects/side_mountain.svg", radius = 90 },
    },
  },
})
