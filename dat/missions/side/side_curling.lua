-- Curling: the load is let go short of a line, and dust must bring it to rest in a ring.
local chapters = require("chapters")
local side = require("side_stories")

local GROUND = {
  system = "quench", port = "coldharbour", pos = vec(-1100, -3000), name = tr_noop("the sheet"), dust = 0.2,
  stand = { 820, -420 },
}
local BUTTON = { 450, 0 }
local HOUSE, HOG = 160, 430 -- m from the button. The line must be off before the block is within the second.
local HACKS = { { -750, 0 }, { -500, 750 }, { -500, -750 } } -- Each block is played from a new side.
local HERS = { 510, 60 }
local TO_BEAT = (vec(HERS) - BUTTON):length() -- Each block counts where it first stops, so ramming gains nothing.
local AT_REST = 5 -- m/s

---@param m table
local function set_block(m)
  m.load, m.is_thrown = side.spawn(GROUND, "side_ice", HACKS[#m.played + 1]), false
end

---@param m table
---@param why Text
local function take_back(m, why)
  world.remove(m.load)
  set_block(m)
  mission.radio({ { side_sole = why } })
end

---@param m table
local function score(m)
  m.best = math.min(m.best, m.load:distance(m.button))
  m.played[#m.played + 1] = m.load
  if #m.played == #HACKS then
    mission.go(m.best < TO_BEAT and "won" or "lost")
    return
  end
  set_block(m)
  mission.radio({
    { side_sole = #m.played == 1 and tr("Supple. A little young. The next is from the north face.")
      or tr("A long, clean finish. One more, and do not spare me. I should probably notice.") },
  })
end

---@param m table
local function play(m)
  local block, is_held = m.load, chapters.line_on(m.load) ~= nil
  local gap, stop = block:distance(m.button), block.pos + block.vel / GROUND.dust
  local miss = chapters.round((stop - m.button):length())
  m.is_thrown = not is_held and (m.is_thrown or gap < HOG)
  world.effect("ring", stop, { size = 40, colour = miss < HOUSE and side.GREEN or side.BLUE })
  mission.objective(tr("Block {} of {}: let go before the outer ring, to stop in the inner. It would stop {} m from \z
    the middle; hers is {} m", #m.played + 1, #HACKS, miss, chapters.round(TO_BEAT)))
  if is_held and gap < HOG then
    take_back(m, tr("Corked. Your line was on inside the outer ring. Have another."))
  elseif m.is_thrown and block.vel:length() < AT_REST then
    if gap < HOUSE then
      score(m)
    else
      take_back(m, tr("Ambitious, but it does not quite arrive at anything. Have another."))
    end
  end
end

return side.story({
  title = "A good year for it",
  text = "Play three blocks of ice against Coldharbour's champion. Tow each up to speed and let go before the outer \z
    ring, so that the dust stops it in the inner one. Step out of its way. The block nearest the middle wins.",
  reward = 9500,
  load = 110,
  objects = { "side_ice" },
  ground = GROUND,
  offer = {
    talk = {
      { side_sole = "Do you curl? One tows a block up to speed, lets go, and hopes. Three in the house makes a match. \z
        I have laid down one of my own, and in thirty-one years nobody has got inside it." },
      { side_sole = "If I lose I must retire, and open the Ninety Thousand. Flinty, they say, with a note of mammoth. \z
        I have often wondered. But then what would one do in the mornings?" },
    },
  },
  stages = {
    {
      id = "curl", mark = { "m.load", "m.button" }, keys = { "let_go" }, tick = play,
      start = function(m)
        m.played, m.best, m.hers = {}, HOG, side.spawn(GROUND, "side_ice", HERS)
        m.hers:set({ name = tr_noop("Ingrid Sole's block") })
        m.button = side.ring(m, GROUND, BUTTON, HOUSE, tr_noop("the house"))
        side.ring(m, GROUND, BUTTON, HOG, tr_noop("the hog line"))
        set_block(m)
      end,
      on = {
        tether = function(m, e)
          if e.ship == player.ship and e.target ~= m.load then
            e.tether:cut()
            player.tell(tr("That block has been played, and counts where it stopped."), true)
          end
        end,
      },
    },
  },
  endings = {
    {
      id = "won",
      talk = {
        "She sends for the Ninety Thousand, chips off a corner, and sucks it for a long time with her eyes shut.",
        { side_sole = "Water. It tastes of water. Oh, what a relief. I believe I shall try gin." },
      },
      news = { tr_noop("Champion retires at Coldharbour"), tr_noop("She has been seen putting ice in things.") },
      description = tr_noop("Ice is sawn out of the glacier here, and stamped with the year it fell. Since Ingrid \z
        Sole's discovery the cutters no longer talk about vintages. They have built a still, and talk about that."),
      market = { spirits = -0.4 },
    },
    {
      id = "lost",
      talk = {
        { side_sole = "Thirty-two. Your last had a hint of tact in it, I thought. No, do not tell me. The Ninety \z
          Thousand can only improve." },
      },
      news = { tr_noop("Sole unbeaten"), tr_noop("The oldest ice in the Reach is to get a year older.") },
      description = tr_noop("Ice is sawn out of the glacier here, and stamped with the year it fell. The oldest block \z
        hangs overhead, untasted. People come a long way to imagine it, and there is nothing for them to eat."),
      market = { grain = 1 },
      scenery = { name = tr_noop("The Ninety Thousand"), sprite = "gfx/objects/side_ice.svg" },
    },
  },
})
