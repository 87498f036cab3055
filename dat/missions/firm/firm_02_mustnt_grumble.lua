local chapters = require("chapters")
local firm = require("firm")

local CORE = vec(-3100, 2700)
local WILF = CORE + { 0, -640 }
local CLEAR = vec(-3050, 750)
local SAFE = 9000 -- kN, which is twice what the trawler weighs on the core and half what a Capstan can put on her
local STRANDS = 6 -- s at twice the safe tension before the line parts

---@param m table
local function lay_out(m)
  world.well({ pos = CORE, radius = 300, gravity = 18, reach = 1700 })
  m.core = firm.thing("site_core_slate", CORE)
  m.load = firm.tug("dray", tr("Perseverance"), "traders", WILF, -90)
  m.catch = firm.wreck("wreck_trawler", WILF + { 0, 190 }, -90)
  m.line, m.wear = world.tether(m.load, m.catch), 0
end

---@param m table
local function hang_on(m)
  if player.ship:distance(m.load) < 450 and chapters.first(m, "engine") then
    m.load:disable()
    mission.radio({ { firm_wilf = tr("That's the other engine. Well, it's had a good innings.") } })
  elseif not m.load.disabled then
    m.load:move_to(WILF)
  end
end

---@param m table
---@param objective string In it, the gaps are the share of the safe tension and the share of the line that is left.
local function mind_his_line(m, objective)
  if player.port then
    return
  end
  local share = m.line.tension / SAFE
  m.wear = m.wear + math.max(0, math.min(share - 1, 1)) * chapters.TICK * world.fragility
  if share > 1 then
    world.effect("sparks", m.catch, { size = 40 })
  end
  if m.wear >= STRANDS or not m.line.intact then
    mission.fail(tr("Wilf's line parted. Thrust in short bursts, and keep its strain under 100%."))
  else
    mission.objective(tr(objective, chapters.round(100 * share), chapters.round(100 - 100 * m.wear / STRANDS)))
  end
end

return firm.mission({
  bar = "own_yard", system = "stile", pos = WILF, objective = tr_noop("Find Wilf Pim's tug, in Stile"),
}, {
  title = "Mustn't grumble",
  text = "Wilf Pim is sinking into a well at Stile, and will not drop his wreck. Harpoon his tug and lift both, \z
    gently enough to spare his rotten line.",
  reward = 9000, bonus = 0.5, par = 60, load = 450, pull = 30000, standing = { traders = 3 },
  objects = { "site_core_slate", "wreck_trawler" },
  offer = {
    after = { "firm_01_trial_order" },
    talk = {
      { firm_wilf = "Pim, of Pim and Son. Nothing's the matter. Only if you were passing Stile, I'm a bit down a \z
        well. Since Tuesday." },
      { firm_wilf = "I could drop the trawler, only she's the quarter's rent. Hook on to me, and she'll follow. Short \z
        bursts, if it's no trouble. My line's not quite what it was when Father bought it." },
      { firm_prewitt = "Debit: he is a competitor. Credit: I can't think of one. You had better go." },
    },
  },
  stages = {
    { id = "meet", objective = "Harpoon the Perseverance", hook = "m.load", start = lay_out, tick = hang_on },
    {
      id = "lift", objective = "Lift them both to the ring", tow = "m.load", pos = CLEAR, range = 220,
      start = function(m) m.load:disable() end,
      tick = function(m) mind_his_line(m, tr_noop("Lift gently to the ring. Wilf's line: strain {}%, {}% left")) end,
      radio = {
        { firm_wilf = "Don't mind the twanging. It does that." },
        { firm_wilf = "There was a Son. There still is, he's just at Vane's. They've a pension there, and both \z
          engines. I'd have gone myself." },
      },
    },
    {
      id = "berth", objective = "Berth them at Mrs Adeyemi's", tow = "m.load", to = "adeyemis",
      start = firm.stand_down,
      tick = function(m) mind_his_line(m, tr_noop("Berth them both. Wilf's line: strain {}%, {}% left")) end,
    },
    {
      id = "tea",
      talk = {
        "Wilf Pim has to be helped out of the seat, and stays the same shape. He takes his mug down from its hook. \z
          The one beside it says KIT, and has been dusted.",
        { firm_wilf = "Vane Nine, he is now. You raced him? Did he look as if he was eating?" },
        { firm_wilf = "I'd one other small job on, while I was down there. I expect it's fine. Ask me in the bar." },
      },
    },
  },
})
