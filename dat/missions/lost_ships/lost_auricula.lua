local chapters = require("chapters")
local near = require("lost_near")

-- In dust, tension is mass times drag times speed, so the band is 40 to 120 m/s in the thin and 12 to 37 in the thick.
local LEAST, MOST = 2000, 6000 -- kN
local THIN, THICK = 0.25, 0.55 -- per second. The thick is added to the thin.
local BANKS = { { -60, -750 }, { -420, -1600 } }
local SLINGS, SLINGS_RANGE = { -600, -2250 }, 220
local SMOOTHING = 0.2 -- The share of each reading that is taken, so that tapping the thrust key counts as steady.
local HARM, MENDING = 2, 0.5 -- per cent in each tick
local GRACE = 8 -- s from the first bite

---@param m table
local function lay_out(m)
  world.current({ system = m.system, pos = m.pos, to = m.pos + SLINGS, radius = 560, drag = THIN })
  for _, bank in ipairs(BANKS) do
    world.current({ system = m.system, pos = m.pos + bank, radius = 240, drag = THICK })
    for _, side in ipairs({ -1, 1 }) do
      near.wall(m, "site_breakwater", { vec(bank) + { side * 230, 0 }, vec(bank) + { side * 640, 0 } })
    end
  end
  world.hard_place({ system = m.system, pos = m.pos + vec(SLINGS) / 2, radius = 1400, name = tr("the Pollen Drift") })
  m.wreck, m.mark = near.spawn(m, "lost_auricula", { 0, 0 }, -90), m.pos + BANKS[1]
  m.pull, m.crack = 0, 0
end

---@param m table
local function mark_the_way(m)
  for _, bank in ipairs(BANKS) do
    if m.wreck.pos.y > m.pos.y + bank[2] then
      m.mark = m.pos + bank
      return
    end
  end
  m.mark = m.pos + SLINGS
end

---@param m table
local function watch(m)
  local line = chapters.line_on(m.wreck)
  m.hooked_at = m.hooked_at or line and world.time
  if not m.hooked_at then
    return
  end
  mark_the_way(m)
  m.pull = m.pull + ((line and line.tension or 0) - m.pull) * SMOOTHING
  local is_harmed = (m.pull < LEAST or m.pull > MOST) and world.time > m.hooked_at + GRACE
  m.crack = math.max(m.crack + (is_harmed and HARM * world.fragility or -MENDING), 0)
  if is_harmed then
    world.effect("sparks", m.wreck, { size = 40, colour = "#c8f0e8" })
  end
  if m.wreck:distance(m.pos + SLINGS) < SLINGS_RANGE then
    mission.radio({ { trader = tr("We've got a strap round her. Pull how you like now, and bring her in to Skep.") } })
    mission.next()
  elseif m.crack >= 100 then
    mission.fail(tr("She has come apart. Tap the thrust, slow down in thick dust, and speed up after it."))
  else
    local advice = m.pull < LEAST and tr("Pull harder") or m.pull > MOST and tr("Ease off") or tr("Hold that")
    mission.objective(tr("{}: {} kN. Keep from {} to {} as far as the last mark. Crack: {}%",
      advice, math.floor(m.pull / 100) * 100, LEAST, MOST, math.floor(m.crack)))
  end
end

return near.mission({
  name = "The Auricula", system = "pippin", pos = { 1000, 3900 }, port = "windfall", to = "skep",
  who = "trader", reward = 6500, load = 200, objects = { "lost_auricula" }, lay_out = lay_out,
  text = "A glasshouse boat from the Dark has come out cracked, in Pippin. Find her by her signal, and tow her south \z
    through the dust with a steady 2,000 to 6,000 kN on the line.",
  rumour = {
    { trader = "There's a glasshouse in the Pollen Drift, to the north, with her back broken. Once she's moved, only \z
      the pull on her stays will hold her shut. Too little and she gapes. Too much and she shatters." },
    { trader = "Hook her from the south, and tap the thrust. The dust is thick in the two gateways, so go slowly \z
      there and briskly between. We'll wait at the far end with a strap. I've been growing the same dull primula for \z
      thirty years, and I want a look." },
  },
  stages = {
    {
      id = "steady", objective = "Harpoon her from the south, and start pulling at once",
      mark = { "m.wreck", "m.mark" }, tick = watch,
    },
  },
  log = {
    "Six hundred pots are still damp. The log is written on plant labels, by Wilfred Oake, and has to be read along \z
      the shelf.",
    "\"Year 29. Mauve. Year 30. Mauve. Year 31. Mauve, and Hester has left. Year 32. One bud, on the end, that I do \z
      not think is mauve. Should open Wednesday. Have written to ask if she would care to see it.\"",
    "It opens while you are reading. It is sky blue. Beside it is the tin of wax with which he mended everything.",
  },
  endings = {
    none = {
      { trader = "Hester was my gran. I don't know who to tell, or whether to wait for him. That wax closes hull \z
        plate, you know. The orchards would pay for it." },
    },
    home = {
      "Mr Oake wires one word from Ninth, which is WELL? On being told, he asks for his wax, and whether Hester ever \z
        married. She did, but she kept a shelf clear.",
    },
    light = {
      { trader = "Hester was my gran. She got the letter, and she went down to the dock that Wednesday, and a good \z
        many after. So that's the colour. Well. Who's to have his wax?" },
    },
  },
  prize = "relic_grafting_wax",
  claims = {
    {
      id = "keep", text = "Keep the wax.", keep = true,
      talk = { { trader = "Leave me enough to close her up, then. I'll come in and do the watering." } },
    },
    {
      id = "orchards", text = "Sell it to the orchards, for 11,000 cr.", pay = 11000,
      talk = { { trader = "They'll have her for tomatoes. I've got the blue one up my jumper." } },
      news = {
        tr_noop("Graft takes at Pippin"),
        tr_noop("A pear has been joined to a gatepost with Oake's wax. Both are doing well."),
      },
    },
    {
      id = "crew", text = "Send for Mr Oake.", endings = { "home" }, standing = { traders = 8 },
      talk = {
        "He looks at it for an hour, and writes a label. The label says Hester. Then he starts on a green one.",
      },
      news = {
        tr_noop("Blue at last"),
        tr_noop("Mr W. Oake has taken first prize at Skep, with an entry submitted sixty years ago."),
      },
    },
    {
      id = "kin", text = "Give it to Hester's granddaughter.", endings = { "none", "light" },
      standing = { traders = 8 },
      talk = { { trader = "I'll mend the glass, and take cuttings. The first one goes down to the dock." } },
      news = {
        tr_noop("New flower at Pippin"),
        tr_noop("The blue auricula Wednesday is now in most windows at Skep. The glasshouse is open to visitors."),
      },
    },
  },
})
