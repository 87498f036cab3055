local chapters, near = require("chapters"), require("lost_near")

local POST = { based_on = "site_dolphin", name = tr_noop("Fendered post"), radius = 70, friction = 0.05 }
local HARD_KNOCK = 20 -- m/s
local RACKS = 6

---@param m table
local function lay_out(m)
  near.wall(m, "site_breakwater", { { 500, 450 }, { -520, 450 }, { -520, -450 }, { 520, -450 }, { 520, 150 } })
  near.wall(m, "site_breakwater", { { -520, -150 }, { 130, -150 } })
  near.wall(m, "site_breakwater", { { 520, 150 }, { -130, 150 } })
  near.build(m, POST, { 180, -150 })
  near.build(m, POST, { -180, 150 })
  near.dust(m, 900, 0.3)
  near.hard_place(m, tr("Crooked Dock"), 850)
  m.wreck, m.mark = near.spawn(m, "lost_dilys_may", { -300, -300 }), near.at(m, 700, 300)
end

---@param m table
local function watch(m)
  local place, left = m.wreck.pos - m.pos, RACKS - (m.knocks or 0)
  if place.x > 600 or place:length() > 800 then
    mission.next()
  elseif place.y < 150 then
    chapters.once_hooked(m.wreck, tr("Keep her off the walls, and swing her round each post. Milk racks unbroken: {}",
      left))
  else
    mission.objective(tr("Draw her out of the dock, to the east. Milk racks unbroken: {}", left))
  end
end

---@param m table
---@param e Event
local function rattle(m, e)
  local is_wall = e.target.fixed and e.target.radius > POST.radius
  if e.ship == m.wreck and is_wall and m.vel and m.vel:length() > HARD_KNOCK
    and near.knock(m, tr("Spilt milk"), 300) >= RACKS
  then
    mission.fail(tr("The last rack has burst. Go slower, and keep her close in to the posts."))
  end
end

return near.mission({
  name = "The Dilys May", system = "stile", pos = { -3000, 2100 }, port = "adeyemis", to = "adeyemis",
  who = "dockhand", reward = 6000, load = 170, objects = { "lost_dilys_may" }, lay_out = lay_out,
  text = "A milk boat from the Dark has come out at the blind end of Crooked Dock, in Stile. Find her by her signal, \z
    and swing her out round the posts.",
  rumour = {
    { dockhand = "There's something clinking in Crooked Dock, off to the north-west. It's been shut for years. Two \z
      brothers built it, one from each end, and they weren't speaking." },
    { dockhand = "Reel in short, go close round each post, and let it swing her. The posts are padded and the walls \z
      aren't. Mrs Adeyemi says it sounds like the milk, and she's a pint owing." },
  },
  stages = {
    {
      id = "dock", objective = "Fly in at the north-east corner of the dock, and harpoon her", mark = { "m.wreck",
        "m.mark" },
      radio = { { dockhand = "Way in's at the north-east corner. Touch a wall at over 20 m/s and a rack of bottles \z
        goes." } },
      tick = watch, on = { impact = rattle },
    },
  },
  log = {
    "The milk is fresh. The round book hangs on a string, and is written up by Emlyn Rees.",
    "\"No. 4, two pints. No. 7, none, says she's paid. No. 9, one pint, and he left a note again. It only says One \z
      Pint, but he has started underlining Please. Tomorrow I shall knock.\"",
    "Her winch was built to land a hundred churns at five in the morning without waking anyone.",
  },
  endings = {
    none = {
      { dockhand = "Number nine's still there. He's eighty-five, and he's never cancelled. Nobody can tell him if the \z
        man's coming or not. Who's to have the winch?" },
    },
    home = {
      "Emlyn Rees wires from Ninth. He hears that No. 9 is now eighty-five, and does not see what that has to do with \z
        it. He would like to finish his round.",
    },
    light = {
      { dockhand = "I took the page round to number nine. He read it on the step, and said he'd have been in. The \z
        dairy's asking about that winch." },
    },
  },
  prize = "relic_milk_round_winch",
  claims = {
    {
      id = "keep", text = "Keep the winch.", keep = true,
      talk = { "It goes into your tug without a sound. Mrs Adeyemi takes the boat for a larder, and one pint." },
    },
    {
      id = "dairy", text = "Sell it to the dairy, for 11,000 cr.", pay = 11000, standing = { traders = 2 },
      talk = {
        { trader = "We've had complaints about the noise for sixty years. I never knew it could be helped." },
      },
      news = {
        tr_noop("Stile oversleeps"),
        tr_noop("The milk is again delivered in silence. Many residents had been using it as an alarm."),
      },
    },
    {
      id = "crew", text = "Give Emlyn his boat, winch and all.", endings = { "home" }, standing = { traders = 8 },
      talk = { "He does numbers one to eight in a quarter of an hour. Number nine takes the rest of the day." },
      news = {
        tr_noop("Milk late again"),
        tr_noop("The Dilys May is back on her round at Stile. Customers above No. 9 are advised to allow extra time."),
      },
    },
    {
      id = "kin", text = "Leave her, complete, to No. 9.", endings = { "none", "light" }, standing = { traders = 8 },
      talk = { "He has her moored at his door. Every morning he takes one pint out of her, and leaves a note." },
      news = {
        tr_noop("Boat outside No. 9"),
        tr_noop("Stile has decided that the Dilys May is not an obstruction, and has moved the lane."),
      },
    },
  },
})
