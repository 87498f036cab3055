local chapters = require("chapters")
local late = require("dark_late")
local story = require("story")

local PARKED, ANCHOR, HOLDING_GROUND = { -3000, 1500 }, { -2300, -450 }, { -1750, 550 }
local BRAKING = 4.5 -- m/s², which Bram can manage alone
local SHIFT_TIME = 8 -- s for him to get round to the other side
local RING, ADRIFT = 350, 1600 -- m from the berth
local MERCIES = 9000 -- cr
local REPLIES = {
  pull = tr_noop("Pulling, comrade! All together!"),
  brake = tr_noop("Going round! We'll hold her, and you can butter that."),
  hold = tr_noop("Slack it is. Motion to have a sandwich: carried."),
}

---@param m table
---@param order string
local function give_order(m, order)
  if REPLIES[order] and m.bram then
    m.order = order
    m.bram:say(REPLIES[order])
  end
end

---@param m table
---@param e Event
local function ask_bram(m, e)
  if e.ship == m.bram then
    mission.say({ { bram = tr("Comrade! What are we doing?") } }, {
      { id = "pull", text = tr("Pull with me.") }, { id = "brake", text = tr("Brake, and hold her still.") },
      { id = "hold", text = tr("Go slack.") },
    })
  end
end

---@param m table
local function work_bram(m)
  if not m.bram.alive then
    mission.fail(tr("Bram's tug was lost. He got out, and has borrowed another."))
    return
  elseif m.bram.disabled then
    m.bram:repair()
  end
  -- A hail goes to the target, and he is the only one here to hail.
  if story.line_on(m.station) and chapters.first(m, "target") then
    player.ship:set_target(m.bram)
  end
  -- In a save from release 0.1 he has a pilot of his own, and no order.
  if not m.order then
    m.bram:set_ai(nil)
    m.order = "pull"
  end
  local house, effort = m.station, late.effort(m, m.station, 0.8)
  local way = m.order == "pull" and effort > 0.05 and (player.ship.pos - house.pos):unit() * math.min(1.6 * effort, 1)
    or m.order == "brake" and (house.vel / -2 - world.pull(house.pos, house.vel)) * (house.mass / m.bram.thrust)
  m.bram:pull(house, way and (way:length() > 1 and way:unit() or way) or nil)
end

---@param m table
local function set_out(m)
  m.station = late.put("story_lamp_house", "ninth", PARKED)
  m.wick = world.spawn("story_old_wick", { pos = story.SOCKET })
  m.bram = world.spawn({ based_on = "bollard", name = tr_noop("Bram's Bollard"), armour = 3000 }, {
    pos = { PARKED[1] + 150, PARKED[2] - 450 }, faction = "compact", tow_assist = true,
  })
  m.order = "hold"
  world.current({ pos = PARKED, radius = 550, drag = 0.16 })
  world.hard_place({ pos = { -1900, 800 }, radius = 1900, name = tr("the Lamp House's moorings") })
end

---@param m table
local function call_the_pull(m)
  work_bram(m)
  local speed, gap = m.station.vel:length(), m.station:distance(story.BERTH)
  if speed > 45 and speed * SHIFT_TIME + (speed ^ 2 - 40 ^ 2) / (2 * BRAKING) > gap - RING then
    mission.objective(m.order == "brake" and tr("Bram is braking. She is doing {} m/s, and must be under 45",
      chapters.whole(speed))
      or tr("Ease off, and tell Bram to brake: {} m/s", chapters.whole(speed)), { "hail" })
  elseif not story.line_on(m.station) then
    mission.objective(tr("Put your line on the Lamp House, beside Bram's"), { "harpoon" })
  else
    mission.objective(m.order == "hold" and tr("Hail Bram, and tell him to pull") or nil,
      m.order == "hold" and { "hail" } or nil)
  end
end

---@param m table
local function drop_anchor(m)
  give_order(m, "brake")
  player.ship:let_go()
  m.anchor = late.put("dark_late_anchor", "ninth", ANCHOR)
  world.current({ pos = story.BERTH, radius = 550, vel = { 25, 0 }, drag = 0.06 })
end

---@param m table
local function mind_the_house(m)
  work_bram(m)
  if m.station:distance(story.BERTH) > ADRIFT then
    mission.fail(tr("The Lamp House has drifted off. Bram will hold her if he is told to brake."))
  end
  local is_adrift = m.order ~= "brake" and not story.line_on(m.station)
  mission.objective(is_adrift and tr("The Lamp House is drifting. Tell Bram to brake") or nil,
    is_adrift and { "hail" } or nil)
end

---@param m table
local function make_fast(m)
  mind_the_house(m)
  late.hold(m.anchor, HOLDING_GROUND)
  if m.station:distance(story.BERTH) < RING + 150 and m.station.vel:length() < 20 then
    mission.next()
  end
end

---@param m table
local function open_up(m)
  late.open_house(m, m.station and m.station.pos)
  if m.station then
    m.order = nil
    late.clear(m, "station", "anchor")
    m.bram:hold()
    mission.radio({ { bram = tr("She's moored! We've moved some things, comrade, but never one with curtains.") } })
  end
  if campaign.story_lucan == "spared" then
    mission.adjust(tr("Unforeseen mercies"), MERCIES)
  end
end

---@type MissionFile
return story.chapter("first_light", {
  title = "Moving house",
  text = "Move the Lamp House, 9,000 t, to its berth in Ninth, and lay its anchor. Bram Okoro takes a second line, \z
    and pulls or brakes when you hail him. It takes a Capstan or better.",
  reward = 24000,
  pull = 30000,
  standing = { lamplighters = 12, compact = 5 },
  objects = { "story_lamp_house", "story_old_wick", "dark_late_anchor" },
  offer = {
    after = { "story_09_the_wick" },
    talk = {
      { lucan = "Nothing can be done to the Wick without the Lamp House, which has the cranes. We towed it into the \z
        dust afterwards, so as not to have to look at it. It weighs nine thousand tonnes." },
      { bram = "The Compact's voted me to you, comrade, eight hundred to six! Bring the Capstan or better. Hail me \z
        and say pull, brake or slack, and we'll do it without a show of hands." },
      { bram = "Only call the brake early. It takes us eight seconds to get round her, and more after dinner." },
    },
  },
  stages = {
    {
      id = "go", visit = "ninth", objective = "Meet Bram in Ninth",
      start = function()
        if campaign.story_lamp_house then
          mission.go("land")
        end
      end,
    },
    late.scene("station", {
      id = "haul", objective = "Haul the Lamp House out of the dust, and to rest in the ring", retry = true,
      tow = "m.station", system = "ninth", pos = story.BERTH, range = RING, start = set_out, tick = call_the_pull,
      radio = { { bram = "Sixty years of dust on her! It'll take the both of us. Hook on, and give me the word." } },
    }),
    late.scene("station", {
      id = "anchor", objective = "Leave Bram holding her. Tow the anchor to rest in the ring",
      tow = "m.anchor", system = "ninth", pos = HOLDING_GROUND, range = 230, start = drop_anchor, tick = mind_the_house,
      radio = { { bram = "There's a draught off the Wick! We'll hold her on the brake. You fetch her anchor." } },
    }),
    late.scene("station", {
      id = "fast", objective = "Bring the Lamp House back to the ring, and have Bram stop her",
      system = "ninth", pos = story.BERTH, range = RING, mark = { "m.station" }, tick = make_fast,
    }),
    { id = "land", objective = "Land at the Lamp House", land = "m.house", start = open_up },
    {
      id = "idea",
      talk = {
        "The lights come on a deck at a time. Ansa goes straight to the old instruments, and after an hour she \z
          starts checking one watch against the other.",
        { ansa = "Every blink throws something out, because the Wick flares when it catches again, by 3 per cent, \z
          well, 3.2. So if it flared enough, all at once... Oh, I wish I hadn't thought of that. Sorry." },
        { ansa = "Could you get everybody to come to the bar? Gannet too?" },
      },
    },
  },
  on = {
    hail = ask_bram, answer = function(m, e) give_order(m, tostring(e.choice)) end, finish = chapters.remove_ships,
  },
  signals = { dark_late_bram = function(m, data) give_order(m, data.order) end },
})
