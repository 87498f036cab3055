local chapters = require("chapters")
local firm = require("firm")

local START = vec(1000, -1000)
local PACE = 15 -- m/s
local RUN = 2500 -- m until the poacher is away
local POSTS, SPACING, ABEAM = 4, 480, 175 -- m apart, and m to the west of his course
local LINE = 330 -- m, which lets the urn swing well outside the posts
local CHAFING = 1.5 -- s on a post before the line parts

---@param m table
local function lay_out(m)
  m.load = firm.thing("firm_urn", START + { 0, LINE }, -90)
  m.poacher = firm.tug("windlass", tr("Vane 2"), "salvors", START, -90)
  m.line, m.run, m.chafed, m.posts = world.tether(m.poacher, m.load, { strength = 300000 }), 0, 0, {}
  for place = 1, POSTS do
    m.posts[place] = firm.thing("site_dolphin", START + { -ABEAM, -place * SPACING })
  end
end

---@param m table
local function poach(m)
  m.run = m.run + PACE * chapters.TICK
  m.poacher:move_to(START + { 0, -m.run })
  firm.drag(m.load, 0.15)
  for _, post in ipairs(m.posts) do
    m.chafed = m.chafed + (firm.is_round(m.line, post) and chapters.TICK or 0)
  end
  if m.chafed >= CHAFING or not m.line.intact then
    mission.next()
  elseif m.run > RUN then
    mission.fail(tr("Vane 2 got past the last post. Pull the urn out sideways, until a post comes between them."))
  else
    mission.objective(tr("Hook the urn, and pull it out west so that his line fouls a post: {} s",
      chapters.round((RUN - m.run) / PACE)))
  end
end

return firm.mission({
  bar = "adeyemis", system = "stile", pos = START, objective = tr_noop("Catch up with the urn"),
}, {
  title = "Found abandoned",
  text = "A Vane Windlass has poached Mrs Adeyemi's new urn. You cannot out-pull him. Harpoon the urn and drag it \z
    sideways, so that his line fouls a post.",
  reward = 8000, bonus = 0.5, par = 60, load = 420, pull = 30000, standing = { traders = 3 },
  objects = { "firm_urn", "site_dolphin" },
  offer = {
    after = { "firm_02_mustnt_grumble" },
    talk = {
      { firm_wilf = "It's Mrs Adeyemi's new urn. I'd parked it for a minute, on Tuesday, and a Windlass has found it \z
        abandoned. With my name on. Still, he's got his living to make." },
      { firm_wilf = "You'll not out-pull him. But he's going down past the old posts. Hook the urn and haul it out \z
        sideways, beyond them, and he'll saw his own line through. I had it done to me once. Very interesting." },
    },
  },
  stages = {
    {
      id = "foul", objective = "Hook the urn, and pull it out west so that his line fouls a post",
      mark = { "m.load" }, start = lay_out, tick = poach,
      radio = { { rival = "Hang on if you like, small firm. I shan't notice until I do the fuel.", name = "Vane 2" } },
    },
    {
      id = "berth", objective = "Berth the urn at Mrs Adeyemi's. It is full, so change speed early",
      tow = "m.load", to = "adeyemis",
      start = function(m)
        world.effect("sparks", m.load, { size = 90 })
        world.sound("parted")
        m.line:cut()
        m.poacher:hold()
        m.load:add_find("find_sloshing")
        firm.stand_down(m)
      end,
      radio = {
        { rival = "Who put that there? That line comes out of my wages!", name = "Vane 2" },
        { firm_wilf = "He's only the one rope signed out, so that's that. She's been filled, by the way. She slops." },
      },
    },
    {
      id = "tea",
      talk = {
        "Mrs Adeyemi draws the first cup herself, and screws in a new hook without asking your name.",
        { firm_wilf = "It's funny, he never used to bother with urns. He wants us all gone before the tender, I \z
          suppose. For the harbour." },
        { firm_prewitt = "Prewitt, by wire. The Guild has a spare harbour, and will give it to the best tug. Credit: \z
          a harbour. Debit: you need a Master's licence and a Bollard. Then ask in the bar at Plumb Yard, in Tithe." },
      },
    },
  },
})
