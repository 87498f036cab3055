local story = require("story")

local MIDDLE = { x = 3300, y = 2300 }
local HEAP = { x = 900, y = 2300 }
local HULKS, SPACING = 7, 200 -- m apart, which is too close for the slag to pass between
local HEAP_RADIUS = 500 -- m
local THROWN = 60 -- m/s

-- The slag beats one at 112 m/s head on, and 140 allows for a glancing blow. A small tug would not survive ramming it.
local HULK = {
  name = "Gun hulk", sprite = "gfx/objects/warship_wreck.svg",
  mass = 6000, radius = 92, armour = 700, thrust = 0, speed = 0, turn = 0,
  shape = {
    { -0.4, 0.52 }, { -0.67, 0.52 }, { -0.93, 0.3 }, { -0.95, -0.14 }, { -0.67, -0.51 }, { -0.42, -0.48 },
    { 0.34, -0.4 }, { 0.86, -0.19 }, { 0.95, -0.02 }, { 0.43, 0.37 }, { 0.2, 0.4 },
  },
}

---@param m table
local function bring_slag(m)
  if m.spent then
    world.remove(m.spent)
  end
  m.spent, m.slag = m.slag, world.spawn("story_slag", { system = "ossuary", pos = HEAP })
end

---@param m table
local function lay_boom(m)
  story.lower_to("wreckers", -50)
  m.hulks = {}
  for i = 1, HULKS do
    m.hulks[i] = world.spawn(HULK, {
      system = "ossuary", pos = { MIDDLE.x, MIDDLE.y + (i - (HULKS + 1) / 2) * SPACING }, heading = 90,
      faction = "wreckers", outfits = { "pulse_turret" },
    })
    if i > 1 then
      world.tether(m.hulks[i - 1], m.hulks[i], { nodes = 4 })
    end
  end
  bring_slag(m)
end

---@param slag Ship
---@return boolean
local function is_on_its_way(slag)
  return slag.vel.x > THROWN and slag.pos.x < MIDDLE.x
end

---@param m table
local function call_the_throw(m)
  if world.system ~= "ossuary" then
    return
  end
  for _, hulk in ipairs(m.hulks) do
    hulk:set_target(player.ship)
  end
  local slag = m.slag
  if story.line_on(slag) then
    mission.objective(tr("Run at the boom, let go above 140 m/s, turn away: {}", math.floor(story.speed(slag) + 0.5)))
  elseif is_on_its_way(slag) then
    mission.objective("Get out of the slag's way, and keep clear of the guns")
  else
    mission.objective(nil)
    if slag:distance(HEAP) > HEAP_RADIUS then
      bring_slag(m)
      player.tell("Vane's yard has put out another lump.", true)
    end
  end
end

---Shots do a hulk no lasting harm, so only a collision can beat it.
---@param m table
---@param e Event
local function shrug_off(m, e)
  for _, hulk in ipairs(m.hulks) do
    if e.ship == hulk and not hulk.disabled then
      hulk:repair()
      if e.by == player.ship and not m.warned then
        m.warned = true
        player.tell("Guns will not mark that plating. Throw the slag at it.", true)
      end
    end
  end
end

---@type MissionFile
return story.chapter("vane_yard", {
  title = "Knocking",
  text = "The Wreckers have chained gun hulks across the lane. Tow a lump of slag straight at them, let go above 140 \z
    m/s, and turn away. Their guns reach about 500 m. A Capstan or better is advised.",
  reward = 16000,
  load = 2000,
  standing = { salvors = 10 },
  offer = {
    after = { "story_07_alive" },
    talk = {
      { vane = "Seven warship hulks, chained across my lane to Pall. A tug can slip round, but my freight can't, and \z
        nor can anything that's wanted at Ninth. They were my hulks, too." },
      { vane = "No gun will mark them. They are worked by wire, with nobody aboard, so I feel free to suggest two \z
        thousand tonnes of slag." },
      { vane = "Harpoon a lump, and run straight at the boom until you're doing a hundred and forty. Let go well \z
        short, and turn aside. People do forget that it's right behind them." },
    },
  },
  stages = {
    story.ticking(call_the_throw, {
      id = "throw", objective = "Harpoon the lump of slag", system = "ossuary", mark = { "m.slag" },
      start = lay_boom, defeat = "m.hulks", need = 1,
      on = { attacked = shrug_off },
    }),
    {
      id = "through", survive = 4, objective = "Stand clear",
      start = function(m)
        player.tell("A hit! The boom is broken.", true)
        for _, hulk in ipairs(m.hulks) do
          hulk:set_faction(nil)
          hulk:disable()
        end
      end,
    },
    {
      id = "parley", objective = "Meet Gannet at Last Orders, in Gallows", land = "last_orders",
      start = function() story.raise_to("wreckers", 0) end,
      talk = {
        "The wire parts with the hulk, and every gun on the boom droops at once.",
        { gannet = "This is Gannet. That took us five weeks. Most people knock." },
        { gannet = "I can't keep you out, so you had better know what you're helping with. Come to Last Orders, and \z
          bring the girl with the watches. None of mine will touch you unless you start it." },
      },
    },
    {
      id = "table",
      talk = {
        "You leave your spanner in the umbrella stand. At the far end of the bar sits a coat, hung all over with the \z
          name tags of ships, and somebody small is waiting inside it.",
      },
    },
  },
})
