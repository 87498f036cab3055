-- Bell-ringing: the load must hit things, at a stated speed, and the tug must miss them.
local chapters = require("chapters")
local side = require("side_stories")

local GROUND = {
  system = "adit", port = "old_hollow", pos = vec(900, 2900), name = tr_noop("the belfry"), dust = 0.1,
  stand = { -980, -60 },
}
local BELLS = { { -480, 280 }, { 480, 280 }, { 0, -550 } }
local LOUD = 45 -- m/s
-- The last note may be struck either way, and decides the ending.
local TUNE = { { bell = 1, loud = true }, { bell = 2, loud = false }, { bell = 1, loud = true }, { bell = 3 } }
local RINGS_FOR = 2 -- s in which a second knock is the same stroke

---@param m table
local function conduct(m)
  local note = TUNE[m.note]
  m.speed, m.bell = m.load.vel:length(), m.bells[note.bell].pos
  world.effect("ring", m.bell, { size = 130, colour = note.loud and side.RED or side.BLUE })
  if note.loud == nil then
    mission.objective(tr("Strike the last bell: under {} m/s to end softly, or faster to wake the moon. Now {} m/s",
      LOUD, chapters.round(m.speed)))
  elseif note.loud then
    mission.objective(tr("Note {} of {}: swing the clapper into the marked bell at over {} m/s. Now {} m/s",
      m.note, #TUNE, LOUD, chapters.round(m.speed)))
  else
    mission.objective(tr("Note {} of {}: touch the marked bell with the clapper at under {} m/s. Now {} m/s",
      m.note, #TUNE, LOUD, chapters.round(m.speed)))
  end
end

---@param m table
---@param e Event
local function strike(m, e)
  local note, is_loud = TUNE[m.note], m.speed >= LOUD
  if e.target ~= m.bells[note.bell] or world.time < m.quiet_at then
    return
  elseif e.ship == player.ship then
    side.once(m, "tug", { side_pugh = tr("With the clapper, bach. There is no part written for tug.") })
    return
  elseif e.ship ~= m.load then
    return
  end
  m.quiet_at = world.time + RINGS_FOR
  world.sound("impact", e.target.pos)
  world.effect("ring", e.target, { size = is_loud and 700 or 300, colour = side.AMBER })
  if not chapters.line_on(m.load) then
    mission.radio({ { side_pugh = tr("Keep hold of the rope! We ring bells here, we do not pelt them.") } })
  elseif note.loud == nil then
    mission.go(is_loud and "loud" or "soft")
  elseif note.loud ~= is_loud then
    mission.radio({ { side_pugh = note.loud and tr("Forte, I said! Again, with a longer run.")
      or tr("Piano! Piano! Again, as if it were asleep.") } })
  else
    m.note = m.note + 1
    e.target:say(is_loud and tr("BONG") or tr("ting"))
    if m.note == #TUNE then
      mission.radio({
        { side_pugh = tr("Last note. Dai marked it pianissimo, for the neighbours. But he wrote it on a Thursday, and \z
          he did always wonder what she would do if she were really hit.") },
      })
    end
  end
end

return side.story({
  title = "Four notes for Dai",
  text = "Ring four notes on the colliery's bells. Tow the clapper at the marked bell, step aside, and let it strike \z
    with the line still on. Some notes are loud, and some soft.",
  reward = 8000,
  load = 90,
  objects = { "side_clapper", "side_bell" },
  ground = GROUND,
  offer = {
    talk = {
      { side_pugh = "Can you count to four? Then you are the best I have auditioned. I want a clapper swung at three \z
        bells, in orbit, in the order I give. Run at the bell, step aside, and let it follow through." },
      { side_pugh = "Dai Rees played second cornet for fifty years and composed one piece. Four notes. We bury him at \z
        three, andante, and he has never heard it. From the top!" },
    },
  },
  stages = {
    {
      id = "ring", mark = { "m.load", "m.bell" }, keys = { "strafe_left", "strafe_right" },
      pointer = false, tick = conduct, on = { impact = strike },
      start = function(m)
        chapters.stow_bridle(m)
        m.load, m.bells, m.note, m.quiet_at = side.spawn(GROUND, "side_clapper", { 250, -150 }), {}, 1, 0
        for place, offset in ipairs(BELLS) do
          m.bells[place] = side.spawn(GROUND, "side_bell", offset)
        end
        conduct(m)
      end,
    },
  },
  endings = {
    {
      id = "soft",
      talk = {
        "The note goes down the mooring chain into the moon. In the chapel, the water trembles in the flower vases.",
        { side_pugh = "Morendo. Dying away, that is. Yes. That is what he meant. Take five minutes, everybody." },
      },
      news = { tr_noop("Cornet player's work performed"), tr_noop("Mourners said that it was the right length.") },
      description = tr_noop("So much has been dug out of this moon that it rings, in B flat. At three each day a bell \z
        is touched very lightly overhead, and the shift stands still until the cups have stopped."),
      scenery = { name = tr_noop("Dai's Bell"), sprite = "gfx/objects/side_bell.svg" },
    },
    {
      id = "loud",
      talk = {
        "The note goes down the mooring chain into the moon. Every cup on Old Hollow leaves its shelf, and a long way \z
          down something gives.",
        { side_pugh = "She has gone up to B natural! Oh, Dai, bach. We shall have to saw a bit off the trombones." },
      },
      news = { tr_noop("Old Hollow changes key"), tr_noop("A funeral has opened a new seam. Crockery is wanted.") },
      description = tr_noop("This moon rang in B flat until Dai Rees's funeral, which brought down eleven galleries \z
        of good ore and put it up a semitone. They drink out of tins now, and need machinery to shift it all."),
      market = { machinery = 0.9 },
    },
  },
})
