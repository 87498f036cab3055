-- Throwing the hammer: the load is whirled round the tug, and let go when it points the right way.
local chapters = require("chapters")
local side = require("side_stories")

local GROUND = {
  system = "gallows", port = "last_orders", pos = vec(-2500, -1900), name = tr_noop("the beer garden"), dust = 0.06,
}
local CIRCLE, CAB = 560, 330 -- m. A cab's ring is about 35 degrees wide, as seen from the middle.
local WHIRL = 60 -- m/s round the tug, below which a turn does not count
local TURNS = 2
local MISSED = 1500 -- m from the middle

---@param m table
local function seat(m)
  m.load, m.turned, m.bearing = side.spawn(GROUND, "side_snug", { 120, 0 }), 0, nil
end

---@param m table
---@param why Text
local function come_back(m, why)
  world.remove(m.load)
  seat(m)
  mission.radio({ { side_maud = why } })
end

---Follows a throw.
---@param m table
---@param cabs string[] The keys in `m` of the rings that he may be thrown to.
---@return string? cab The one that he has reached.
local function throw(m, cabs)
  local booth, is_held = m.load, chapters.line_on(m.load) ~= nil
  local out, way = booth.pos - player.ship.pos, booth.vel - player.ship.vel
  local speed, turns = math.abs(way:dot(out:unit():rotated(90))), math.abs(m.turned) / 360
  if is_held and m.bearing and speed > WHIRL then
    m.turned = m.turned + chapters.signed(out:angle() - m.bearing)
  end
  m.bearing = out:angle()
  if booth:distance(GROUND.pos) > CIRCLE and (is_held or turns < TURNS) then
    return come_back(m, tr("Walked him out. He's walked back in. Spin him, inside the ring."))
  elseif booth:distance(GROUND.pos) > MISSED or booth:distance(GROUND.pos) > CIRCLE and booth.vel:length() < 15 then
    return come_back(m, tr("Wide. He's back. Says it's his round."))
  elseif turns < TURNS then
    return mission.objective(tr("Whirl the booth round your tug at over {} m/s, inside the ring: now {}. Turns: {} of \z
      {}", WHIRL, chapters.round(speed), math.floor(turns), TURNS))
  end
  mission.objective(is_held and tr("Let go when the beam points at a marked ring") or tr("Wait for him to land"))
  world.effect("beam", booth, { to = booth.pos + booth.vel:unit() * 700, size = 20, colour = side.GREEN })
  for _, cab in ipairs(cabs) do
    if booth:distance(m[cab]) < CAB then
      world.effect("flash", booth, { size = 120, colour = side.AMBER })
      world.remove(booth)
      return cab
    end
  end
  return nil
end

return side.story({
  title = "Time, gentlemen",
  text = "Throw two regulars out of Last Orders, booths and all. Whirl each twice round your tug to loosen his grip, \z
    by flying a small circle just ahead of the line. Then let go, so that he flies to his cab.",
  reward = 8500,
  load = 45,
  objects = { "side_snug" },
  ground = GROUND,
  offer = {
    talk = {
      { side_maud = "Chucker-out. Third generation. Never chucked. Landlord hasn't the heart. Now he's got a cold, \z
        and I've unbolted two booths." },
      { side_maud = "Can't tow them. They walk back. Get one swinging round you. Twice round, fast. Let go at the \z
        cab. Gran left notes." },
    },
  },
  stages = {
    {
      id = "first", mark = { "m.load", "m.cab" }, keys = { "let_go" }, pointer = false,
      radio = { { side_maud = "The Major. Sings. Start sideways, then keep pulling away from him." } },
      start = function(m)
        chapters.stow_bridle(m)
        side.ring(m, GROUND, { 0, 0 }, CIRCLE, tr_noop("the throwing circle"))
        m.cab = side.ring(m, GROUND, { 0, 1000 }, CAB, tr_noop("the Major's cab"))
        seat(m)
      end,
      tick = function(m)
        if throw(m, { "cab" }) then
          mission.next()
        end
      end,
    },
    {
      id = "second", mark = { "m.load", "m.ferry", "m.window" }, keys = { "let_go" }, pointer = false,
      radio = {
        { side_maud = "Oh, that's nice. Next, Old Tom. Here the night of the bell. Same half pint. Said he'd wait \z
          for a girl." },
        { side_maud = "Left ring, boat to Smith. Fresh start. Right ring's our own back window. Not looking." },
      },
      start = function(m)
        m.ferry = side.ring(m, GROUND, { -950, -300 }, CAB, tr_noop("the boat to Smith"))
        m.window = side.ring(m, GROUND, { 950, -300 }, CAB, tr_noop("the back window"))
        seat(m)
      end,
      tick = function(m)
        local cab = throw(m, { "ferry", "window" })
        if cab then
          mission.go(cab == "ferry" and "gone" or "back")
        end
      end,
    },
  },
  endings = {
    {
      id = "gone",
      talk = {
        { side_maud = "Finished his half on the way over. Waved. Sixty years, only wanted asking." },
        { side_maud = "And stay out. Always wanted to say that. Bit sad, isn't it." },
      },
      news = { tr_noop("Man leaves pub"), tr_noop("A Mr Smith has moored a booth off Smith, and is taking walks.") },
      start = function()
        world.change("nettle", {
          stations = {
            side_time = {
              name = tr_noop("Old Smith's Booth"), sprite = "gfx/objects/side_snug.svg", radius = 30,
              pos = { -1150, 100 },
            },
          },
        })
      end,
    },
    {
      id = "back",
      talk = {
        "The booth comes in at the window and stops in its own four dents. The half pint arrives just after.",
        { side_maud = "Been thrown out. Been let in. Makes him a new customer. Can't serve those. Sent to Smith for a \z
          barrel, on the quiet. Two glasses. In case she comes." },
      },
      news = { tr_noop("New face at Last Orders"), tr_noop("It is the old one. Smith is short of beer.") },
      start = function()
        world.change("nettle", { planets = { smith = { port = { market = { spirits = 0.7 } } } } })
      end,
    },
  },
})
