local chapters = require("chapters")
local near = require("lost_near")

local POST = { based_on = "site_dolphin", name = tr_noop("Pound post"), radius = 80 }
local RING = { based_on = "site_dolphin", name = tr_noop("Ring bolt"), radius = 6, friction = 0 }
local OUTER_TURNS, INNER_TURNS = 1.5, 1.25
local STEP, SLACK = 30, 60 -- degrees between the points that lay the mooring, and m

---Winds a mooring from a ring on the post out to her. `way` is 1 if it runs counter-clockwise. The ring is on the post
---itself, because a tug could not circle the post without crossing a line that came from anywhere else.
---@param m table
---@param way integer
---@param turns number
local function moor(m, way, turns)
  m.way, m.wound, m.bearing = way, turns * 360, (m.wreck.pos - m.pos):angle()
  m.least = m.wound
  local first, via = m.bearing - way * m.wound, {}
  for angle = STEP, m.wound - STEP, STEP do
    via[#via + 1] = m.pos + vec(POST.radius + 25, 0):rotated(first + way * angle)
  end
  m.ring = near.build(m, RING, vec(POST.radius + 4, 0):rotated(first))
  m.mooring = world.tether(m.ring, m.wreck, { via = via, stiffness = 400000 })
  m.mooring:reel(m.mooring.length + SLACK, SLACK)
end

---@param m table
local function lay_out(m)
  near.build(m, POST, { 0, 0 })
  near.dust(m, 900, 0.4)
  near.hard_place(m, tr("the Bailiff's Mooring"), 700)
  m.wreck = near.spawn(m, "lost_due_process", { -230, 0 }, 90)
  moor(m, math.random(2) == 1 and 1 or -1, OUTER_TURNS)
end

---@param m table
local function unwind(m)
  local bearing = (m.wreck.pos - m.pos):angle()
  m.wound, m.bearing = m.wound + m.way * chapters.signed(bearing - m.bearing), bearing
  m.least = math.min(m.least, m.wound)
  local quarters = math.ceil(m.wound / 90)
  if m.wound < 20 or not m.mooring.intact then
    m.mooring:cut()
    world.effect("sparks", m.ring.pos, { size = 60 })
    world.remove(m.ring)
    mission.next()
  elseif m.wound > m.least + 40 then
    mission.objective(tr("That winds her tighter. Go {}. Quarter turns left: {}",
      m.way > 0 and tr("clockwise") or tr("anticlockwise"), quarters))
  elseif chapters.line_on(m.wreck) then
    mission.objective(tr("Tow her round the post, the way that unwinds the mooring. Quarter turns left: {}", quarters))
  else
    mission.objective(nil)
  end
end

return near.mission({
  name = "The Due Process", system = "tithe", pos = { 2800, -1300 }, port = "plumb_yard", to = "plumb_yard",
  who = "trader", reward = 6500, load = 160, objects = { "lost_due_process" }, lay_out = lay_out,
  text = "A bailiff's cutter from the Dark is wound up in her own moorings, in Tithe. Find her by her signal, and tow \z
    her round the post until she is free.",
  rumour = {
    { trader = "A bailiff's boat has come out to the south-east, tied up in her own moorings. We've all been to look. \z
      Some people took sandwiches." },
    { trader = "It's Guild rope, so you can't cut it without a hearing. See which side it leaves the post, and tow \z
      her round the way that unwinds it. Keep outside her, or you'll be part of the case." },
  },
  stages = {
    { id = "outer", objective = "Harpoon her, from the outside", mark = { "m.wreck" }, tick = unwind },
    {
      id = "inner", objective = "Harpoon her, and unwind the second hitch", mark = { "m.wreck" }, tick = unwind,
      start = function(m) moor(m, -m.way, INNER_TURNS) end,
      radio = { { trader = "There's another hitch under it, laid the other way. That'll be the appeal." } },
    },
  },
  log = {
    "The hold, for goods seized, is empty. The day book is signed on every page by Septimus Crake, Bailiff.",
    "\"Attended the widow Lunt, to seize one stove. Was unable to find the stove. Warmed my hands on it while I \z
      looked. Attended the Dacres, to seize a cot. Cot occupied. Could not find that either. Nineteen years now \z
      without a seizure. They are sending me to have my eyes tested.\"",
    "His seal of office has never been used. It voids any other claim on a load, by cutting the line.",
  },
  endings = {
    none = {
      { trader = "The Dacre in the cot is a judge now. She says he's only adjourned, and she'll hold the seal for \z
        him. The Guild would like to give it to somebody with better eyes." },
    },
    home = {
      "Mr Crake wires from Ninth that he has been given spectacles, and has been unable to find them. He is ready to \z
        resume his duties.",
    },
    light = {
      { trader = "Half of Tithe turned out for him, and they'd all thought they were the only ones. The Dacre in the \z
        cot is a judge now. She's asked for the seal. So has the Guild." },
    },
  },
  prize = "relic_bailiffs_seal",
  claims = {
    {
      id = "keep", text = "Keep the seal.", keep = true,
      talk = {
        "A clerk comes to list the contents. He looks at the seal, in your hand, and is unable to find it.",
      },
    },
    {
      id = "guild", text = "Return it to the Guild, for 11,000 cr.", pay = 11000,
      standing = { guild = 4, traders = -3 },
      talk = { { trader = "They've given it to a keen young man. I'm going home to hide the stove." } },
      news = {
        tr_noop("Arrears collected"),
        tr_noop("The Due Process is back in service at Tithe, and has seized eleven stoves."),
      },
    },
    {
      id = "crew", text = "Put Mr Crake back on his round.", endings = { "home" }, standing = { traders = 8 },
      talk = { "He calls on you first, about some harbour dues, and asks whether you have seen a tug anywhere." },
      news = {
        tr_noop("Bailiff resumes"),
        tr_noop("Mr S. Crake has been handed sixty years of warrants, and has put them down somewhere."),
      },
    },
    {
      id = "kin", text = "Give it to Judge Dacre.", endings = { "none", "light" }, standing = { traders = 8 },
      talk = { "She has the cutter fitted out as a court. The cot is under the bench, with the files in it." },
      news = {
        tr_noop("Crake's Rule"),
        tr_noop("A court at Tithe has held that stoves and cots are invisible in law."),
      },
    },
  },
})
