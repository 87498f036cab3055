local near = require("lost_near")

-- The slot passes Darby, who is 50 m across, and not Joan, who is 110 m.
local SLOT, HALF_SLOT = -150, 82 -- m north, and m to the middle of each post
local POST = { based_on = "site_dolphin", friction = 0.02 }
local LINE = { strength = 15000, stiffness = 30000, max_stretch = 0.7 }

---@param m table
local function lay_out(m)
  near.wall(m, "site_breakwater", { { 0, SLOT - HALF_SLOT - 30 }, { 0, -420 }, { 720, -420 }, { 720, 350 } })
  near.wall(m, "site_breakwater", { { 0, SLOT + HALF_SLOT + 30 }, { 0, 350 }, { 340, 350 } })
  for _, place in ipairs({ { 0, SLOT - HALF_SLOT }, { 0, SLOT + HALF_SLOT }, { 370, 350 } }) do
    near.build(m, POST, place)
  end
  near.dust(m, 1150, 0.3)
  near.hard_place(m, tr("the Quarantine Pen"), 1000)
  m.wreck = near.spawn(m, "lost_darby_and_joan", { 110, SLOT }, 180)
  m.other_half = near.spawn(m, "lost_darby_and_joan_shed", { -110, SLOT }, 180)
  m.line, m.mark = world.tether(m.wreck, m.other_half, LINE), near.at(m, 550, 350)
end

---@param m table
---@param half Ship
---@return boolean
local function is_penned(m, half)
  local place = half.pos - m.pos
  return place.x > 0 and place.x < 720 and place.y > -420 and place.y < 450
end

---@param m table
local function watch(m)
  local share = math.floor(100 * m.line.tension / LINE.strength)
  if not m.line.intact then
    mission.fail(tr("Their line has parted. Tow Joan, gently, and let Darby follow."))
  elseif is_penned(m, m.other_half) then
    m.is_through = true
    mission.objective(tr("Lead both out by the north gate. Turn wide. Strain on their line: {}%", share))
  elseif m.is_through and not is_penned(m, m.wreck) then
    mission.next()
  elseif not m.is_through then
    mission.objective(tr("Tow Joan east, to draw Darby in through the slot. Strain on their line: {}%", share))
  end
end

return near.mission({
  name = "The Darby and Joan", system = "verge", pos = { 3100, 1300 }, port = "fort_remittance",
  to = "verge_station", who = "dockhand", reward = 6500, load = 240, lay_out = lay_out,
  objects = { "lost_darby_and_joan", "lost_darby_and_joan_shed" },
  text = "A houseboat from the Dark has come out in Verge, with a wall between her two halves. Find her by her \z
    signal, and bring both in without parting the line that joins them.",
  rumour = {
    { dockhand = "There's a cottage come out in the old quarantine pen at Verge, east of the station. And a shed, \z
      outside it. They're tied together, through a slot in the wall." },
    { dockhand = "Everybody tries the shed, because it's nearer, and the cottage won't fit. Go in and tow the \z
      cottage, and he'll follow. Don't snatch. That line's had forty years of it." },
  },
  stages = {
    {
      id = "pen", objective = "Go in by the north gate, and harpoon Joan",
      mark = { "m.wreck", "m.other_half", "m.mark" }, tick = watch,
    },
  },
  log = {
    "A basket runs along the line on a pulley. The log is on the kitchen calendar, and is kept by Joan Tibbs.",
    "\"Forty years today since he moved into the shed. People say how sad. It's 220 metres, and we have not had a \z
      cross word. I give one tug for tea, and he gives two for thank you. Today he gave three. I don't know what \z
      three is. I have put on my good cardigan.\"",
  },
  endings = {
    none = {
      { dockhand = "There's a daughter, eighty-odd. Says not to untie them, in case. But there's a spare coil of that \z
        line in the shed, and the ropewalk would give a lot to know how it's laid." },
    },
    home = {
      "The Tibbses have been given one room at Ninth, and are finding it a strain. They ask for their boat. Asked \z
        about the three, he says that he had caught his sleeve, and goes red.",
    },
    light = {
      { dockhand = "His suit's gone from the hook, and there's flowers in the lock. He was on his way over. The \z
        daughter's been told. There's a spare coil of that line, if anybody's asking." },
    },
  },
  prize = "relic_marriage_line",
  claims = {
    {
      id = "keep", text = "Keep the spare line.", keep = true,
      talk = { "It gives a great deal, and does not break. The two halves are moored off Verge, still tied." },
    },
    {
      id = "ropewalk", text = "Sell it to the ropewalk, for 11,000 cr.", pay = 11000, standing = { guild = 2 },
      talk = {
        { dockhand = "They've unpicked a yard. It's two strands going opposite ways, and that's all it is." },
      },
      news = {
        tr_noop("Ropewalk baffled"),
        tr_noop("Copies of the Tibbs line have all parted. The makers think that it may need to be left for forty \z
          years."),
      },
    },
    {
      id = "crew", text = "Send it all back to the Tibbses.", endings = { "home" }, standing = { guild = 7 },
      talk = { "They put in the new line themselves. It is 215 metres, and neither of them mentions it." },
      news = {
        tr_noop("Couple move closer"),
        tr_noop("Mr and Mrs Tibbs, of Verge, are at home to visitors, separately."),
      },
    },
    {
      id = "kin", text = "Give it to their daughter.", endings = { "none", "light" }, standing = { guild = 7 },
      talk = {
        "She grew up in the basket, mostly. She says that she knows quite well what three is, and gives it.",
      },
      news = {
        tr_noop("Houseboat to let"),
        tr_noop("The Darby and Joan is offered to couples by the week. There is a waiting list."),
      },
    },
  },
})
