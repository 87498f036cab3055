local chapters = require("chapters")
local firm = require("firm")

local POST = firm.KING_POST
local START = POST + { 600, 0 }
local MOORINGS = vec(1700, 1300)
local CREEP = 3.5 -- m/s at which the Spare drags her anchors when nothing holds her
local LOST = 450 -- m
local HEAVES = { 1.8, 2.8, 3.8 } -- Vane's pull, in multiples of the player's own.
local BURNS_OUT = 11 -- s for which a Windlass can pull against a line that holds
local TAUNTS = {
  tr_noop("One winch, my dear pilot, is a trifle, and I have two more. A little harder, gentlemen, if you would."),
  tr_noop("I wonder whether you have ever thought of selling that post. Everything you have, Vane 2."),
}

---@param m table
local function lay_out(m)
  m.load, m.rivals, m.held, m.heave, m.pull = firm.thing("firm_spare", START), {}, 0, 1, 110000
  for place = 1, #HEAVES do
    m.rivals[place] = firm.tug("windlass", tr("Vane {}", 5 - place), "salvors",
      START + vec(480, 0):rotated(30 * (place - 2)))
    m.rivals[place]:pull(m.load)
  end
  m.friends = {
    firm.tug("dray", tr("Pim and Son"), "traders", START + { -150, 400 }, 110),
    firm.tug("bollard", tr("Fifth Daughter"), "traders", START + { -150, -400 }, -110),
  }
  for _, friend in ipairs(m.friends) do
    friend:pull(m.load)
  end
  m.mark = POST
end

---Vane matches every tug that is added, and keeps within what the player's line will bear, so only grip can beat him.
---@param m table
---@return number kN That he pulls with, over and above the player's helpers.
local function heave(m)
  local line = chapters.line_on(m.load)
  m.strength = line and line.strength or m.strength or math.huge
  local excess = math.min(player.ship.thrust, 0.17 * m.strength) * HEAVES[m.heave]
  local total = excess
  for _, other in ipairs(m.load.tethers) do
    total = total + (other.a and other.a.title == "crewed" and other.tension or 0)
  end
  for place = m.heave, #HEAVES do
    m.rivals[place]:pull(m.load, { math.min(total / (#HEAVES - m.heave + 1) / m.rivals[place].thrust, 1), 0 })
  end
  m.friends[1]:pull(m.load, vec(0.9, 0):rotated(105))
  m.friends[2]:pull(m.load, vec(0.3, 0):rotated(-105))
  return excess
end

---@param m table
local function burn_out(m)
  local rival = m.rivals[m.heave]
  world.effect("explosion", rival, { size = 70 })
  world.sound("parted")
  rival:let_go()
  rival:move_to(rival.pos + { 500, 600 })
  if m.heave == #HEAVES then
    mission.next()
  else
    mission.radio({ { vane = tr(TAUNTS[m.heave]) } })
    m.heave, m.held = m.heave + 1, 0
  end
end

---@param m table
local function war(m)
  local excess, line = heave(m), chapters.line_on(m.load)
  local post = m.load:nearest({ kind = "structure", range = 1500 })
  local is_wrapped = line and post and firm.is_round(line, post)
  local lost = m.load.pos.x - START.x
  local left = chapters.whole(LOST - lost)
  firm.drag(m.load, math.min(excess / (m.load.mass * CREEP), 3))
  if is_wrapped and m.load.vel.x < CREEP / 3 then
    m.held = m.held + chapters.TICK
    world.effect("sparks", m.rivals[m.heave], { size = 50 })
    mission.objective(tr("The Spare is held. Keep pulling away from the post: his winch burns out in {} s",
      math.ceil(BURNS_OUT - m.held)), { "thrust" })
  elseif is_wrapped and line and line.tension < player.ship.thrust / 2 then
    mission.objective(tr("Go on round for a full turn, and then pull hard. The Spare is lost in {} m", left),
      { "pay_out", "thrust" })
  elseif is_wrapped then
    mission.objective(tr("The Spare is creeping. If the line runs, take another turn. It is lost in {} m", left),
      { "thrust", "pay_out" })
  else
    mission.objective(tr("Pay out, and fly right round the king post. The Spare is lost in {} m", left),
      { line and "pay_out" or "harpoon" })
  end
  if m.held >= BURNS_OUT then
    burn_out(m)
  elseif lost > LOST then
    mission.fail(tr("Vane dragged the Spare away. Pay out, fly a full turn round the post, and then pull."))
  end
end

return firm.mission({
  bar = "own_yard", system = "lee_shore", pos = POST, objective = tr_noop("Fly to the king post"),
}, {
  title = "A round turn",
  text = "Three Windlasses mean to drag the Spare away, and nobody can out-pull them. Harpoon it, pay out, fly round \z
    the king post and hold on until their winches burn out. Bring a long, strong line, such as a Bollard's.",
  reward = 130000, pull = 110000, crew = 2, standing = { traders = 10, guild = 5 },
  objects = { "firm_spare" },
  offer = {
    after = { "firm_09_common_three_lighters" },
    talk = {
      { firm_kit = "It's seven hundred thousand kilonewtons. I've added us all up, twice, and we're not a third." },
      { firm_wilf = "Well, you don't pull, do you? Hook on from the post side, pay out plenty, and fly right round \z
        the post. Then lean on it. One turn holds six times what you do, and two holds forty." },
      { firm_wilf = "Father stopped a moon that way. Only a small one." },
    },
  },
  stages = {
    {
      id = "meet", objective = "Harpoon the Spare from beside the king post", hook = "m.load", start = lay_out,
      radio = {
        { holt = "One. The Spare is delivered. Two. It belongs to whoever can hold it. Three. I am standing back." },
      },
    },
    {
      id = "war", objective = "Pay out, and fly right round the king post", mark = { "m.mark", "m.load" },
      keys = { "pay_out" }, pointer = false, tick = war,
      start = function() mission.camera(START + { -100, 0 }, 3200) end,
      radio = { { vane = "Nothing personal, my dear pilot, I couldn't afford it. Take her away, gentlemen." } },
    },
    {
      id = "moor", objective = "Tow the Spare to rest in the ring. Order Pull, and later Brake",
      keys = { "escorts_attack", "escorts_follow" }, tow = "m.load", pos = MOORINGS, range = 360,
      start = function() mission.camera(player.ship, 3000) end,
      tick = function(m)
        firm.drag(m.load, 0.04)
        firm.lend_a_hand(m.friends, m.load)
        local line = chapters.line_on(m.load)
        if line and #line.path > 2 then
          mission.objective(tr("Let go, to clear the post"), { "let_go" })
        else
          mission.objective(nil)
        end
      end,
      radio = {
        { firm_tamsin = "Hear that line? Top C. Never heard anything so sound in my life." },
        { firm_kit = "Pim and Son, hooked on and pulling with you. I haven't got a card for that." },
      },
    },
    {
      id = "land", objective = "Land at Common Harbour", land = "m.port",
      start = function(m)
        firm.open_the_spare(m, tr_noop("Common Harbour"), tr_noop("Any tug may lie here, and fuel and repairs go on \z
          a slate that nobody adds up but Miss Prewitt. Three names are over the door, in an order that changes \z
          weekly. Children are taken out to see the groove in the king post."))
      end,
    },
    {
      id = "opening",
      talk = {
        "The dust sheets come off. The first vessel to pay dues at Common Harbour is a Windlass with no winch, and \z
          its passenger has brought a hamper.",
        { vane = "Three winches, my dear pilot, to a bit of string and a stick. I find that I can't think of a \z
          figure. It's a most peculiar sensation, and I suppose I am in your debt for it." },
        { firm_wilf = "Went off all right, considering." },
        { firm_prewitt = "Credit: one harbour, two partners, one Son. Debit." },
        "She holds the pen over the column for some time, and then rules it off.",
      },
    },
  },
  on = {
    finish = function()
      world.news(tr("Post beats fleet"), tr("Common Harbour has opened at Lee Shore, after a disagreement lasting \z
        some minutes. Fuel and repairs there are free to tugs."))
    end,
  },
})
