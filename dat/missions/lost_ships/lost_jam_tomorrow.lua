local near = require("lost_near")

local FLOW, DRAG = 55, 0.45 -- m/s, and per second
local SWALLOWED = 170 -- m from a hopper's middle
-- Each race has a sluice in its east bank, at its upstream end. `way` is 1 for a race that runs north.
local RACES = { { x = -400, way = 1 }, { x = 100, way = -1 }, { x = 600, way = 1 } }
local BANK, SLUICE, HALF_SLUICE = 250, 150, 170 -- m

---@param m table
local function lay_out(m)
  near.wall(m, "site_slag_wall", { { 850, 800 }, { -950, 800 }, { -950, -800 }, { 850, -800 } })
  m.hoppers = {}
  for number, race in ipairs(RACES) do
    local bank, middle = race.x + BANK, -race.way * SLUICE
    near.wall(m, "site_breakwater", { { bank, -780 }, { bank, middle - HALF_SLUICE } })
    near.wall(m, "site_breakwater", { { bank, 780 }, { bank, middle + HALF_SLUICE } })
    m.hoppers[number] = near.build(m, "site_ore_hopper", { race.x, race.way * 570 }, race.way * 90)
    world.current({
      system = m.system, pos = near.at(m, race.x, -520), to = near.at(m, race.x, 520), radius = 200,
      vel = { 0, race.way * FLOW }, drag = DRAG,
    })
  end
  world.current({ system = m.system, pos = near.at(m, -780, 0), radius = 170, drag = 0.3 })
  near.hard_place(m, tr("the Tailraces"), 1250)
  m.wreck, m.mark = near.spawn(m, "lost_jam_tomorrow", { -780, 0 }), near.at(m, 850, -SLUICE)
end

---@param m table
local function watch(m)
  for _, hopper in ipairs(m.hoppers) do
    if m.wreck:distance(hopper) < SWALLOWED then
      mission.fail(tr("A hopper has her. Keep the line short, and pull upstream as you cross."))
      return
    end
  end
  for number, race in ipairs(RACES) do
    if m.wreck.pos.x - m.pos.x < race.x + BANK + (number == #RACES and 130 or 0) then
      m.mark = near.at(m, race.x + BANK, -race.way * SLUICE)
      mission.objective(#m.wreck.tethers > 0 and tr("Ferry her across race {} of 3 to the sluice. Pull east, and {}",
        number, race.way > 0 and tr("south") or tr("north")) or nil)
      return
    end
  end
  mission.next()
end

return near.mission({
  name = "The Jam Tomorrow", system = "cinder", pos = { -100, 2800 }, port = "dividend", to = "cinder_works",
  who = "bram", reward = 12000, load = 420, pull = near.CAPSTAN, objects = { "lost_jam_tomorrow" }, lay_out = lay_out,
  text = "A canteen boat from the Dark lies behind three opposed races, in Cinder. Find her by her signal, and ferry \z
    her across. Bring a Capstan or better.",
  rumour = {
    { bram = "Comrade! Can you smell that? Nor can we, it's a vacuum, but the whole north side swears to sponge \z
      pudding. The old canteen boat's come out, behind the Tailraces." },
    { bram = "Three races, each running against the last, and a hopper at the foot of every one. Keep her short and \z
      pull upstream, and be ready to change your mind at each sluice. We've voted to lay the tables." },
  },
  stages = {
    {
      id = "races", objective = "Go in by the sluice on the east side, and harpoon her", tick = watch,
      mark = { "m.wreck", "m.mark" },
      radio = { { bram = "She'll hang downstream of you, comrade, so we aim high. There's four hundred dinners in \z
        her!" } },
    },
  },
  log = {
    "Four hundred puddings are just coming up to the boil. The cook, Bea Kowal, kept her log on the backs of menus.",
    "\"Monday, treacle. Tuesday, treacle. They keep asking about the jam and I keep saying tomorrow. There is one \z
      jar. I can't make it go round four hundred, and I won't pick. It is behind the flour.\"",
    "It is behind the flour. The treacle is in a pressure tank, with a nozzle, and has a load rating.",
  },
  endings = {
    none = {
      { bram = "We've put the jar in the safe until we know if she's coming. That leaves the treacle, comrade. Her \z
        grandson runs our kitchen, and the brake shop has put in a bid." },
    },
    home = {
      { bram = "Bea's been on from Ninth! She says who told us we could look behind the flour. She wants her boat, \z
        and she wants it wiped down." },
    },
    light = {
      { bram = "We opened the jar, comrade. Nine thousand of us, with a pin each. It did go round. Her grandson's \z
        asked for the treacle, and so has the brake shop." },
    },
  },
  prize = "relic_canteen_treacle",
  claims = {
    {
      id = "keep", text = "Keep the treacle.", keep = true,
      talk = {
        { bram = "Carried! We'll have the boat for a mess room. Don't get it on the seats, it's for life." },
      },
    },
    {
      id = "shop", text = "Sell it to the brake shop, for 16,000 cr.", pay = 16000,
      talk = { { bram = "They've been trying to make that stuff for years. To think that our fathers ate it!" } },
      news = {
        tr_noop("New brake at Cinder"),
        tr_noop("A runaway ore train has been stopped in its own length. Efforts to start it again continue."),
      },
    },
    {
      id = "crew", text = "Give Bea her boat and her treacle.", endings = { "home" }, standing = { compact = 8 },
      talk = { { bram = "We've clubbed together for four hundred jars. She's put them behind the flour." } },
      news = {
        tr_noop("Canteen boat returns"),
        tr_noop("The Jam Tomorrow is serving at Cinder. Monday's pudding is treacle."),
      },
    },
    {
      id = "kin", text = "Give it to her grandson's kitchen.", endings = { "none", "light" },
      standing = { compact = 8 },
      talk = {
        { bram = "He's had one spoonful and gone to sit in the store. He says his mother never could get it right." },
      },
      news = {
        tr_noop("Kowal's reopens"),
        tr_noop("Puddings are again served from the Jam Tomorrow. The afternoon shift is reported to be slower."),
      },
    },
  },
})
