-- Herding: the load is a dog, and the things to be moved are never on the line.
local chapters = require("chapters")
local side = require("side_stories")

local GROUND = {
  system = "barrow", port = "constance", pos = vec(700, -2700), name = tr_noop("the boat deck"), dust = 0.6,
  stand = { -1150, 420 },
}
-- There is an odd number of sheep, so that one pen always has more.
local SHEEP = { { -330, 260 }, { -270, 300 }, { -330, 340 }, { -390, 300 }, { 330, 260 }, { 390, 300 }, { 330, 340 } }
local PEN = 200 -- m
local WARY = 380 -- m at which a sheep begins to give way to the dog
local BOLT = 60 -- m/s, with the dog on top of it
local FLOCK, HUDDLE = 320, 55 -- m within which sheep make for each other, and at which they are content
local AMBLE = 12 -- m/s
local ROAM = 1200 -- m from the middle, beyond which a sheep turns back

---@param m table
---@param sheep Ship
---@return Vector velocity
local function whim(m, sheep)
  local wanted, sum, count = vec(0, 0), vec(0, 0), 0
  local away = sheep.pos - m.load.pos
  if chapters.line_on(m.load) then
    wanted = away:unit() * (BOLT * math.max(1 - away:length() / WARY, 0))
  end
  for place, other in ipairs(m.sheep) do
    if not m.pens[place] and sheep:distance(other) < FLOCK then
      sum, count = sum + other.pos - sheep.pos, count + 1
    end
  end
  if count > 0 and sum:length() / count > HUDDLE then
    wanted = wanted + sum:unit() * AMBLE
  end
  if sheep:distance(GROUND.pos) > ROAM then
    wanted = wanted + (GROUND.pos - sheep.pos):unit() * BOLT / 2
  end
  return wanted
end

---@param m table
local function herd(m)
  local penned = { first = 0, steerage = 0 }
  for place, sheep in ipairs(m.sheep) do
    local pen = m.pens[place]
      or sheep:distance(m.first) < PEN and "first" or sheep:distance(m.steerage) < PEN and "steerage"
    local wanted = pen and (m[pen] + vec(90, 0):rotated(place * 360 / #SHEEP) - sheep.pos) / 6 or whim(m, sheep)
    m.pens[place] = pen
    side.drive(sheep, (wanted - sheep.vel) * 1.5 + wanted * GROUND.dust)
    if pen then
      penned[pen] = penned[pen] + 1
    else
      local nearer = sheep:distance(m.first) < sheep:distance(m.steerage) and m.first or m.steerage
      m.behind = sheep.pos + (sheep.pos - nearer):unit() * WARY / 2
    end
  end
  mission.objective(tr("Tow the dog behind the sheep to drive them into a ring. First Class, to the left, has {}; \z
    Steerage has {}; {} are loose", penned.first, penned.steerage, #SHEEP - penned.first - penned.steerage))
  if penned.first + penned.steerage == #SHEEP then
    mission.go(penned.first > penned.steerage and "first" or "steerage")
  elseif penned.first + penned.steerage > 0 then
    side.once(m, "aboard", { side_orlop = tr("Welcome aboard. Please do not eat the safety card.") })
  end
end

return side.story({
  title = "One tug and his dog",
  text = "Seven sheep are loose over Constance. Harpoon the dog's harness and tow him round behind them: they move \z
    away from him, and ignore you. Whichever class pens more of them keeps the flock.",
  reward = 8500,
  load = 20,
  objects = { "side_dog", "side_sheep" },
  ground = GROUND,
  offer = {
    talk = {
      { side_orlop = "Good evening, ladies and gentlemen. We apologise for the late arrival of the sheep from Fallow, \z
        and for their being outside. Would any passenger with a rope kindly tow the dog round behind them?" },
      { side_orlop = "Passengers are reminded that Steerage saved for eleven years to buy them, and that all \z
        unaccompanied baggage goes to First Class, who tip. The pens are situated here, and here." },
    },
  },
  stages = {
    {
      id = "herd", mark = { "m.load", "m.behind", "m.first", "m.steerage" }, tick = herd,
      start = function(m)
        m.load, m.sheep, m.pens = side.spawn(GROUND, "side_dog", { -500, 850 }), {}, {}
        for place, offset in ipairs(SHEEP) do
          m.sheep[place] = side.spawn(GROUND, "side_sheep", offset, place * 100)
        end
        m.behind = m.load.pos
        m.first = side.ring(m, GROUND, { -420, -480 }, PEN, tr_noop("the First Class pen"))
        m.steerage = side.ring(m, GROUND, { 420, -480 }, PEN, tr_noop("the Steerage pen"))
      end,
      on = {
        tether = function(m, e)
          if e.ship == player.ship and e.target ~= m.load then
            e.tether:cut()
            side.once(m, "harpoon", { side_orlop = tr("Passengers are asked not to harpoon the sheep.") })
          end
        end,
      },
    },
  },
  endings = {
    {
      id = "first",
      start = function() mission.adjust(tr("A tip from First Class"), 2500) end,
      talk = {
        { side_orlop = "Dinner is served in the First Class saloon. The sheep will be sitting at the Captain's table. \z
          Steerage passengers may view them on Sundays. We hope that you have enjoyed your flight." },
      },
      news = { tr_noop("Sheep upgraded"), tr_noop("Constance's new flock is thought too well connected to shear.") },
      description = tr_noop("The liner Constance came down on a peat bog, and her passengers took up farming. First \z
        Class has the best land, and seven enormous unshorn sheep. Steerage will pay anything for a blanket."),
      market = { textiles = 1 },
    },
    {
      id = "steerage",
      talk = {
        { side_orlop = "We regret to announce that the sheep have been misdirected to the people who own them. \z
          Jumpers will be served shortly. My mother was Steerage. Thank you for flying with us." },
      },
      news = { tr_noop("Steerage warm"), tr_noop("First Class has asked, through a steward, how knitting is done.") },
      description = tr_noop("The liner Constance came down on a peat bog, and her passengers took up farming. First \z
        Class has the best land, but Steerage has the wool. Everybody dresses for dinner, in cardigans."),
      market = { textiles = -0.6 },
    },
  },
})
