local chapters = require("chapters")
local late = require("dark_late")
local story = require("story")

local CELLAR, LIP, PICKET = { 1700, -100 }, { 2350, -1350 }, { 2900, -1550 }
local DEEPEST = 38 -- m/s², which a Bollard can just lift the oil against
local GUN_RANGE, SWEEP = 520, 7 -- m, and degrees a second round the oil
local COVER = 75 -- m from the line of fire
local POINT_TIME, PATIENCE = 9, 16 -- s for each of Holt's points, and of a clear shot before he takes it
local POINTS = {
  tr_noop("One. That tank is an unlicensed incendiary. You will move out of my line of fire."),
  tr_noop("Two. Regulation 40 does not permit me to fire through a licensed pilot. I shall go round."),
  tr_noop("Three. Obstructing a frigate carries a fee of 200 credits. You are doing it again."),
  tr_noop("Four. There are eleven hundred persons in the Reach on weekly medicine. I have the list."),
  tr_noop("Five. My aunt is on it. That is not a point. Strike it out."),
}

---@param m table
local function bring_frigate(m)
  m.frigate = world.spawn({ based_on = "bastion", name = tr_noop("Final Demand"), speed = 140, strafe_thrust = 90000 },
    { system = "candle", pos = PICKET, heading = 160, faction = "guild" })
  m.frigate:set({ invulnerable = true })
end

---@param m table
local function open_cellar(m)
  late.open_house(m)
  m.oil = late.put("story_oil", "candle", CELLAR)
  bring_frigate(m)
  local thrust, mass = late.party()
  local gravity = math.min(0.8 * thrust / (mass + m.oil.mass), DEEPEST)
  world.well({ system = "candle", pos = CELLAR, radius = 320, gravity = gravity, reach = 1000 })
  world.current({ system = "candle", pos = CELLAR, radius = 600, drag = 0.4 })
  world.hard_place({ system = "candle", pos = CELLAR, radius = 1000, name = tr("the cellar") })
end

---@param m table
local function take_aim(m)
  late.open_house(m)
  if not m.oil then
    m.oil = late.put("story_oil", "candle", LIP)
    bring_frigate(m)
  end
  m.bearing, m.covered, m.aim, m.point = (m.frigate.pos - m.oil.pos):angle(), 0, -8, 0
end

---@param m table
local function stand_between(m)
  m.bearing = m.bearing + SWEEP * chapters.TICK * (m.point % 3 == 0 and -1 or 1)
  m.frigate:move_to(m.oil.pos + m.oil.vel * 2 + vec(GUN_RANGE, 0):rotated(m.bearing))
  local is_covered = story.line_on(m.oil) and late.off_line(player.ship.pos, m.frigate.pos, m.oil.pos) < COVER
    and player.ship:distance(m.frigate) < m.oil:distance(m.frigate)
  world.effect("beam", m.frigate, {
    to = is_covered and player.ship or m.oil, size = 25, colour = is_covered and late.AMBER or "#ff4b3e",
  })
  if is_covered then
    m.covered, m.aim = m.covered + chapters.TICK, math.min(m.aim, math.max(m.aim - chapters.TICK / 2, 0))
  else
    m.aim = m.aim + chapters.TICK
  end
  local left, grace = chapters.whole(#POINTS * POINT_TIME - m.covered), chapters.whole(PATIENCE - m.aim)
  chapters.once_hooked(m.oil, tr("{} Hold out for {} s. The frigate fires after {} s more of a clear shot",
    is_covered and tr("Stay there.") or tr("Get into the red beam!"), left, grace), { "strafe_left", "strafe_right" })
  if m.aim >= PATIENCE then
    world.effect("explosion", m.oil, { size = 400 })
    mission.fail(tr("Holt had a clear shot at the oil, and took it."))
  elseif m.covered >= #POINTS * POINT_TIME then
    m.frigate:hold()
    mission.go("face")
  elseif m.covered >= m.point * POINT_TIME then
    m.point = m.point + 1
    mission.radio({ { holt = POINTS[m.point] } })
  end
end

---@param m table
local function give_notice(m)
  chapters.remove_ships(m)
  world.news(tr("Notice of Dark"), tr("The beacons will be out for nine days. Residents are advised to lay in food, \z
    air and medicine, and not to be in a jump. The Guild wishes it known that this was not its idea."))
end

---@type MissionFile
return story.chapter("lamp_house", {
  title = "Four hundred years of oil",
  text = "Lift the order's oil out of its gravity well at Candle, and tow it to the Lamp House. It takes a Bollard, \z
    or a Capstan and a skipper. Commodore Holt has not said that you may.",
  reward = 26000,
  load = 800,
  pull = late.PULL,
  objects = { "story_oil" },
  offer = {
    after = { "story_11_the_say" },
    when = function() return campaign.story_side == "home" end,
    talk = {
      { lucan = "We keep four hundred years' supply of oil, at the bottom of a well. To lift it you will need a \z
        Bollard, or a Capstan with a skipper beside it. I voted against you, and I would again. Here is the key." },
      { lucan = "The Commodore left early, and in a frigate. I believe that he would fire upon a tank. I do not \z
        believe that he would fire through you." },
    },
  },
  stages = {
    {
      id = "fetch", objective = "Collect the oil at First Light, in Candle", land = "first_light",
      start = function(m) late.open_house(m) end,
    },
    late.scene("oil", {
      id = "cellar", objective = "Lift the oil out of the well, and bring it to rest in the ring", retry = true,
      tow = "m.oil", system = "candle", pos = LIP, range = 220, start = open_cellar,
      radio = { "The cellarer has kept back a pint, for the window, and dares you to mention it." },
    }),
    late.scene("oil", {
      id = "between", objective = "Harpoon the oil, and keep your tug between it and the frigate", retry = true,
      system = "candle",
      mark = { "m.oil", "m.frigate" }, start = take_aim, tick = stand_between,
    }),
    -- Only a save from release 0.1 is at this stage.
    { id = "hook", objective = "Put a line on the oil", hook = "m.oil", system = "candle" },
    {
      id = "face", objective = "Hail Holt's frigate", keys = { "hail" }, hail = "m.frigate",
      start = function(m) player.ship:set_target(m.frigate) end,
      radio = { { holt = "Six. I have no sixth point. Hail me, on a channel that is not recorded." } },
    },
    {
      id = "holt",
      talk = {
        { holt = "My staff put it at forty dead, in nine days. Regulation 9 requires me to write to each family, \z
          stating the cause. Tell me what to put." },
      },
      choices = {
        { text = "Put that I chose it. Give them my name.", next = "name" },
        { text = "Put that we'd have come for them too.", next = "them" },
      },
    },
    {
      id = "name", next = "tow", start = function() campaign.story_letters = "name" end,
      talk = { { holt = "I shall. They will hang lamps at Haven, where you cannot avoid seeing them. It is more than \z
        anybody did last time." } },
    },
    {
      id = "them", start = function() campaign.story_letters = "them" end,
      talk = { { holt = "Then it must be made true. I shall station two ships at Ninth, permanently. It is what the \z
        Guild was for, before we found that we could charge." } },
    },
    {
      id = "tow", objective = "Tow the oil to the Lamp House, in Ninth", tow = "m.oil", to = "m.house",
      radio = {
        { holt = "All ports. One: the beacons go out in fourteen days, for nine. Two: every Guild hull will carry \z
          doctors. Three: there is no fee." },
      },
    },
    {
      id = "fortnight",
      talk = {
        "It is the busiest fortnight that the Reach has known. Wreckers are seen delivering things. On the last \z
          evening, for the first time in history, there is nobody in any lane.",
        { ansa = "I've checked it eleven times, and been sick twice. Three times. Have you got a skipper? You'll \z
          need one, with a tug, before you come to the bar. There's no fetching anybody afterwards." },
      },
    },
  },
  on = { finish = give_notice },
})
