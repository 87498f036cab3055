local chapters = require("chapters")
local near = require("lost_near")

local CORE, PEAK, GRAVITY, REACH = 190, 260, 120, 1500 -- m, m, m/s² and m
local ORBIT, BOX_ORBIT, BOXES = 540, 820, 5 -- m, m, and how many
local BOX = { based_on = "cargo_pod", name = tr_noop("Deed box"), lifetime = 0, price = 0, armour = 2000 }

---Sets something going counter-clockwise, in a circle round the core.
---@param m table
---@param ship Ship
local function put_in_orbit(m, ship)
  local out = ship.pos - m.pos
  ship:place({ vel = out:unit():rotated(90) * (PEAK * math.sqrt(GRAVITY / out:length())) })
end

---@param m table
local function lay_out(m)
  near.build(m, { based_on = "site_core_vault", radius = CORE }, { 0, 0 })
  world.well({ system = m.system, pos = m.pos, radius = PEAK, gravity = GRAVITY, reach = REACH })
  near.hard_place(m, tr("the Sinking Fund"), REACH)
  m.wreck = near.spawn(m, "lost_compound_interest", { ORBIT, 0 }, 90)
  put_in_orbit(m, m.wreck)
  for box = 1, BOXES do
    put_in_orbit(m, near.build(m, BOX, vec(BOX_ORBIT, 0):rotated(box * 360 / BOXES)))
  end
end

---@param m table
local function watch(m)
  local height = m.wreck:distance(m.pos)
  if height < CORE + m.wreck.radius + 10 then
    mission.fail(tr("She has hit the core. Pull the way that she is going: slowing her brings her down."))
  elseif height > REACH - 100 then
    mission.next()
  elseif chapters.line_on(m.wreck) then
    mission.objective(tr("Get ahead, and pull the way that she is going. Height: {} of {} m",
      math.floor(height), REACH - 100))
  else
    mission.objective(tr("Circle with her, match her speed, and harpoon her. Difference: {} m/s",
      math.floor((m.wreck.vel - player.ship.vel):length())))
  end
end

return near.mission({
  name = "The Compound Interest", system = "florin", pos = { -2300, -3300 }, port = "brightwork", to = "pledge",
  who = "vane", reward = 12000, load = 1000, pull = near.CAPSTAN, lay_out = lay_out,
  objects = { "lost_compound_interest" },
  text = "A travelling bank from the Dark is in orbit round a well, in Florin. Find her by her signal, match her, and \z
    lift her out. Bring a Capstan or better.",
  rumour = {
    { vane = "My dear pilot, there is a bank going round the Sinking Fund, to the south-west, twice a minute, and it \z
      distresses me to see money circulate with nobody taking a share." },
    { vane = "One falls in beside her, puts a line on, and pulls the way she is already going, which is how I have \z
      always dealt with banks. Slow her and she drops. I mention it free, so that you may owe me something." },
  },
  stages = {
    {
      id = "orbit", objective = "Match her orbit, and harpoon her", mark = { "m.wreck" }, tick = watch,
      radio = { { vane = "Do go round the same way as the deed boxes, and do try to come out on the side nearest \z
        Pledge." } },
    },
  },
  log = {
    "The ledger is open at the last entry, in the hand of Mr Ambrose Finch, cashier.",
    "\"Miss T. Ode, aged six, opened an account with one button. Explained that we do not take buttons. She explained \z
      that it was her best one. Entered as 1 cr, at the children's rate of twenty per cent. It can do no harm.\"",
    "It comes to 56,347 cr. The bank's only other asset is her engine, which pulls harder the longer it is left.",
  },
  endings = {
    none = {
      { vane = "Miss Ode is sixty-six, mends nets, and has kept the passbook. With the cashier neither dead nor \z
        available, the engine goes where you say, and I should so like you to say me." },
    },
    home = {
      "Mr Finch writes from Ninth that an entry is an entry. If he may have his engine he will reopen, and work until \z
        Miss Ode is paid.",
    },
    light = {
      { vane = "The cashier is gone and the bank with him, so poor Miss Ode is a creditor of one engine. She would \z
        hardly know what to do with it, whereas I have a shelf." },
    },
  },
  prize = "relic_interest_engine",
  claims = {
    {
      id = "keep", text = "Keep the engine.", keep = true,
      talk = {
        "Miss Ode is awarded the hull, and dries nets in the vault. She finds the button in a drawer of its own.",
      },
    },
    {
      id = "vane", text = "Sell it to Vane, for 20,000 cr.", pay = 20000, standing = { salvors = 4, traders = -2 },
      talk = {
        { vane = "How sensible. I shall send the lady a button, of rather better quality than the one she lost." },
      },
      news = {
        tr_noop("Vane acquires bank"),
        tr_noop("The Compound Interest is to be Vane Salvage's complaints office. She will be kept in orbit."),
      },
    },
    {
      id = "crew", text = "Let Mr Finch reopen.", endings = { "home" }, standing = { traders = 8 },
      talk = { "Miss Ode is first at the counter. She withdraws the button, and tells him to let the rest ride." },
      news = {
        tr_noop("Bank reopens at Florin"),
        tr_noop("Mr A. Finch regrets that the children's rate is withdrawn. Buttons are still taken."),
      },
    },
    {
      id = "kin", text = "Pay Miss Ode with it.", endings = { "none", "light" }, standing = { traders = 8 },
      talk = {
        "She sells the engine, buys the boat, and has the brass done. She asks if he wrote anything else about her.",
      },
      news = {
        tr_noop("Children's bank at Florin"),
        tr_noop("Miss T. Ode has opened the Finch Savings Bank. Deposits so far include a tooth."),
      },
    },
  },
})
