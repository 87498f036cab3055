local chapters = require("chapters")
local near = require("lost_near")

-- The well is too strong for a Capstan to draw her aside in one pull, and weak enough at the lip for it to lift her.
local CORE, CORE_RADIUS = { 0, -700 }, 250
local PEAK, GRAVITY, REACH = 450, 90, 1250 -- m, m/s² and m
local CHAIN = { stiffness = 2e7, damping = 1 }
local SLIPS_AT = 74 -- degrees east of straight down

---@param m table
local function lay_out(m)
  m.core = near.build(m, { based_on = "site_core_slate", radius = CORE_RADIUS }, CORE)
  world.well({ system = m.system, pos = m.core.pos, radius = PEAK, gravity = GRAVITY, reach = REACH })
  near.wall(m, "site_gantry", { { -560, 60 }, { -560, 370 }, { -170, 370 }, { 220, 370 } })
  m.hook = near.build(m, { based_on = "site_dolphin", name = tr_noop("Weighing hook"), radius = 30 }, { 0, 300 })
  near.hard_place(m, tr("the Steelyard"), 1100)
  m.wreck, m.mark = near.spawn(m, "lost_honest_weight", { 0, -100 }), near.at(m, 390, 195)
  m.chain = world.tether(m.hook, m.wreck, CHAIN)
end

---@param m table
local function swing(m)
  local angle = chapters.signed((m.wreck.pos - m.hook.pos):angle() + 90)
  local is_hooked = chapters.line_on(m.wreck) ~= nil
  m.best = math.max(m.best or 0, math.floor(angle))
  if not m.chain.intact or is_hooked and angle > SLIPS_AT then
    m.chain:cut()
    world.effect("sparks", m.hook, { size = 90 })
    mission.next()
  elseif not is_hooked then
    mission.objective(nil)
  elseif m.wreck.vel.x > -2 then
    mission.objective(tr("Pull east, with the swing. Best: {} of {} degrees", m.best, SLIPS_AT))
  else
    mission.objective(tr("Ease off, and let her swing back. Best: {} of {} degrees", m.best, SLIPS_AT))
  end
end

---@param m table
local function lift(m)
  local height = m.wreck:distance(m.core)
  if height < CORE_RADIUS + m.wreck.radius + 10 then
    mission.fail(tr("She has fallen. Keep pulling when the chain comes off."))
  elseif height > REACH + 100 then
    mission.next()
  end
end

return near.mission({
  name = "The Honest Weight", system = "tally", pos = { -2700, -2000 }, port = "fair_measure", to = "fair_measure",
  who = "holt", reward = 13000, load = 1600, pull = near.CAPSTAN, lay_out = lay_out,
  objects = { "lost_honest_weight" },
  text = "An inspector's cutter from the Dark hangs under a gantry over a well, in Tally. Find her by her signal, and \z
    swing her off the hook. Bring a Capstan or better.",
  rumour = {
    { holt = "One. A Guild cutter has come out beneath the Steelyard, south-west of here, and is hanging from the \z
      hook by her chain. Two. She is too heavy to lift, and there is a roof over her." },
    { holt = "Three. The chain will slip if she swings far enough to the east. Pull as she comes, and rest as she \z
      goes. Four. I am told that any child would understand this. I was not issued with a swing." },
  },
  stages = {
    {
      id = "swing", objective = "Hover to the east of her, and harpoon her", mark = { "m.wreck", "m.mark" },
      tick = swing,
    },
    {
      id = "lift", objective = "She is off the hook. Pull up and east, out of the well", mark = { "m.wreck" },
      radio = { { holt = "The chain is off. Do not stop pulling. There is a fee for dropping her." } }, tick = lift,
    },
  },
  log = {
    "In a velvet case is the Standard Tonne, from which all others are copied. Inspector Hale's notebook lies on top.",
    "\"Have now fined 340 grocers for giving overweight. It seemed a lot of generous grocers. Last night I took the \z
      Standard out to dust it, let go to sneeze, and it stayed where it was. I am going back to tell them all. I \z
      shall start with Mrs Abara, who cried.\"",
  },
  endings = {
    none = {
      { holt = "One. The Standard is light, and so is whatever it is tied to. Two. The Inspector is absent, and \z
        cannot be asked. Three. The grocers have descendants. I should prefer to have it in a cupboard." },
    },
    home = {
      { holt = "One. Inspector Hale is alive at Ninth, and has confessed to me four times. Two. He wants the Standard \z
        as evidence against himself. Three. I should prefer to have it in a cupboard." },
    },
    light = {
      { holt = "One. The Inspector will not now arrive. Two. He was on his way to apologise, and I find no form for \z
        that. Three. The Abaras still keep the shop. The Guild would prefer a cupboard." },
    },
  },
  prize = "relic_standard_tonne",
  claims = {
    {
      id = "keep", text = "Keep the Standard Tonne.", keep = true,
      talk = {
        { holt = "I shall record it as lost in weighing. The cutter returns to service. Tie that thing down." },
      },
    },
    {
      id = "guild", text = "Let the Guild hush it up, for 18,000 cr.", pay = 18000,
      standing = { guild = 5, traders = -3 },
      talk = { { holt = "One. Thank you. Two. There was no One." } },
      news = {
        tr_noop("Tonne confirmed"),
        tr_noop("The Guild states that the tonne is correct and always has been. A cupboard at Tally has been bolted \z
          to the floor."),
      },
    },
    {
      id = "crew", text = "Give Hale his evidence.", endings = { "home" }, standing = { traders = 9, guild = -2 },
      talk = {
        "Mrs Abara is ninety-four. She hears him out, and sells him a pound of onions, with her thumb on the scale.",
      },
      news = {
        tr_noop("Inspector calls"),
        tr_noop("The Honest Weight has visited 61 of 340 grocers. Most had not been born, but accepted the apology."),
      },
    },
    {
      id = "kin", text = "Give it to the Abaras, with the notebook.", endings = { "none", "light" },
      standing = { traders = 9, guild = -2 },
      talk = {
        "They take down the summons, which has hung over the till for sixty years, and pin up his page instead.",
      },
      news = {
        tr_noop("340 grocers pardoned"),
        tr_noop("The Honest Weight is touring with the refunds. The Standard Tonne may be seen at Abara's, near the \z
          ceiling."),
      },
    },
  },
})
