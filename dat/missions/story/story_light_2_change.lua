local story = require("story")

local CLEAR = 900 -- m from the socket

---@param m table
local function haul_out(m)
  local gone = world.system == "ninth" and m.old:distance(story.SOCKET) or 0
  if gone > CLEAR then
    mission.next()
  elseif story.line_on(m.old) then
    mission.objective(tr("Haul the old Wick away: {} m to go", math.floor(CLEAR - gone + 0.5)))
  else
    mission.objective(nil)
  end
end

---@param m table
local function change_the_reach(m)
  world.remove(m.new)
  world.remove(m.old)
  campaign.story_ending = "light"
  story.lower_to("wreckers", -100)
  world.change("ninth", {
    faction = "guild",
    description = "The new Wick burns here, under guard. Radios are very quiet.",
    sky = { haze = "#0e3840", glow = "#2c8078" },
    stations = {
      new_wick = { name = "The Wick", pos = story.SOCKET, radius = 55, sprite = "gfx/stations/beacon.svg" },
      lamp_house = {
        port = {
          description = "The date of the next change is painted over the dock in letters four metres high. Under it \z
            are four thousand names, rather smaller. Novices learn them before they learn anything else, and then \z
            they are taught how to take up slack.",
          tags = { "research", "chandler", "tow_gear", "laboratory", "guild_stores" },
          size = 1.2, salvage = 1.3, escorts = { "harrier" },
        },
      },
    },
    traffic = { patrol = { ship = "harrier", count = 2, faction = "guild", ai = "patrol", pos = { 0, 1200 } } },
  })
  world.change("gallows", {
    description = "Nobody's system, with a public house in it. The landlord has finally called time on one customer, \z
      and it is you they mean.",
    traffic = { mourners = { ship = "jackdaw", faction = "wreckers", ai = "pirate", pos = { 2800, 3000 } } },
  })
  world.change("pall", {
    stations = {
      night_watch = {
        port = {
          description = "The operator at this post used to tell the lost ships nightly, by name, that help was on its \z
            way. She still reads the names. Head office has stopped querying the electricity.",
        },
      },
    },
  })
  world.news("Beacons mended; nobody notices", "The Lamplighters have changed the Wick without a blink, and have \z
    published the cause of the Dark. The 212 ships that were listed as overdue are now listed as lost.")
end

---@type MissionFile
return story.chapter("lamp_house", {
  title = "Eleven seconds",
  text = "Set the new Wick beside the old one. Once it is lit, haul the old one clear before the two shake each other \z
    apart.",
  reward = 90000,
  load = 600,
  standing = { guild = 25, lamplighters = 30, compact = 25, traders = 15 },
  offer = {
    after = { "story_light_1_new_wick" },
    talk = {
      { lucan = "This time the new one goes in first. Bring it to rest beside the old, and we shall light it. They \z
        can't burn together for long, so you must then haul the old one clear." },
      { lucan = "I had thought of asking to work your winch. I find that I would rather hold somebody's coat. Please \z
        don't hurry." },
    },
  },
  stages = {
    {
      id = "set", objective = "Bring the new Wick to rest in the ring",
      tow = "m.new", system = "ninth", pos = { story.SOCKET[1] + 350, story.SOCKET[2] }, range = 250,
      start = story.open_lamp_house,
      spawn = {
        new = { object = "story_new_wick", pos = { 100, 900 }, spread = 0 },
        old = { object = "story_old_wick", pos = story.SOCKET, spread = 0 },
      },
    },
    story.ticking(haul_out, {
      id = "clear", objective = "Harpoon the old Wick", mark = { "m.old" }, deadline = 150,
      start = function(m)
        player.ship:let_go()
        m.new:place({ vel = { 0, 0 } })
      end,
      talk = {
        "The cranes take your line off, and the new Wick lights. With both burning, the hum on the radio quickens \z
          into voices.",
        { trader = "...Patience to anyone. Is that a tug I can see? Are you here for us?", name = "Nell Marrow" },
        { odile = "Haven here, Patience. It won't be long now. Your girl's had her supper, and she's been very good." },
        { trader = "Has she? That's not like her. Thanks, Haven.", name = "Nell Marrow" },
        { odile = "Go on, pilot. Steady pull." },
      },
    }),
    {
      id = "land", objective = "Land at the Lamp House", land = "m.house",
      talk = {
        "The old Wick takes eleven seconds to go out. In thirty-eight systems, nothing happens. A liner arrives \z
          somewhere, on time.",
      },
    },
    {
      id = "after",
      talk = {
        { ansa = "It would have worked, you know. Probably. I'm going to go on checking, and I'm never going to tell \z
          you the answer." },
        { lucan = "I have written it all down, and it will be read out in every port. Odile Marrow is in the bar. She \z
          has asked for you, and for nobody else." },
      },
    },
  },
  on = { finish = change_the_reach },
})
