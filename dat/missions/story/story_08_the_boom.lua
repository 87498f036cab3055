local chapters = require("chapters")
local dark = require("dark_early")
local story = require("story")

local MIDDLE, POST, HEAP = vec(3300, 2300), vec(2200, 2300), vec(900, 2500)
local HULKS, SPACING = 7, 200 -- m apart, which is too close for the slag to pass between
local CHAIN = 350 -- m
local SHACKLE = POST - { CHAIN, 0 }
local FAST = 120 -- m/s
local AIM = 520 -- m from the middle of the boom within which a throw is called good
local GRACE = 9 -- s after a throw for which the gunners have eyes only for the slag
local FLIGHT = 16 -- s after which a throw has missed
local VIEW, VIEW_WIDTH = vec(2650, 2300), 3100 -- m. This takes in the whole swing, and the boom.
local HEAP_RADIUS, THROWN = 700, 60 -- m and m/s, for the straight throw of release 0.1

-- Only the charge in the slag breaks one, so its armour is more than any blow can use up.
local HULK = {
  name = tr_noop("Gun hulk"), sprite = "gfx/objects/warship_wreck.svg",
  mass = 6000, radius = 92, armour = 100000, thrust = 0, speed = 0, turn = 0,
  shape = {
    { -0.4, 0.52 }, { -0.67, 0.52 }, { -0.93, 0.3 }, { -0.95, -0.14 }, { -0.67, -0.51 }, { -0.42, -0.48 },
    { 0.34, -0.4 }, { 0.86, -0.19 }, { 0.95, -0.02 }, { 0.43, 0.37 }, { 0.2, 0.4 },
  },
}

---@param m table
---@param pos Vector
local function bring_slag(m, pos)
  if m.slag then
    world.remove(m.slag)
  end
  m.slag = world.spawn("story_slag", { system = "ossuary", pos = pos })
end

---@param m table
local function lay_boom(m)
  m.hulks = {}
  for i = 1, HULKS do
    m.hulks[i] = world.spawn(HULK, {
      system = "ossuary", pos = { MIDDLE.x, MIDDLE.y + (i - (HULKS + 1) / 2) * SPACING }, heading = 90,
      faction = "wreckers", outfits = campaign.dark_log == "left" and {} or { "pulse_turret" },
    })
    if i > 1 then
      world.tether(m.hulks[i - 1], m.hulks[i], { nodes = 4 })
    end
  end
  m.post = dark.build(m, "ossuary", "site_dolphin", POST)
  m.lane = world.hard_place({ system = "ossuary", pos = POST, radius = 1100, name = tr("the swinging ground") })
  bring_slag(m, HEAP)
  if campaign.dark_dunnock == "freed" then
    mission.radio({ { dunnock = tr("Every weld on that wall's mine. One good hit, anywhere.") } })
  end
  if campaign.dark_log == "left" then
    mission.radio({ { gannet = tr("You leave us the log. I leave the guns cold. The wall stays.") } })
  else
    story.lower_to("wreckers", -50)
  end
end

---@param m table
local function train_guns(m)
  for _, hulk in ipairs(campaign.dark_log ~= "left" and world.system == "ossuary" and m.hulks or {}) do
    hulk:set_target(player.ship)
  end
end

---@param m table
local function shackle(m)
  m.thrown_at = nil
  m.chain = world.tether(m.post, m.slag, {
    length = math.max(m.slag:distance(m.post) + 1, CHAIN), solid = false, stiffness = 3000000, mass = 10, nodes = 12,
  })
  world.sound("bite", m.slag.pos)
end

---Whether the slag would strike the boom if it left the chain now.
---@param slag Ship
---@return boolean
local function is_aimed(slag)
  return slag.vel.x > 1 and math.abs(slag.pos.y + slag.vel.y * (MIDDLE.x - slag.pos.x) / slag.vel.x - MIDDLE.y) < AIM
end

---@param m table
local function call_the_swing(m)
  if not dark.is_flying_in("ossuary") then
    mission.camera(nil)
    return
  end
  train_guns(m)
  mission.camera((player.ship:distance(POST) < 1100 or m.thrown_at) and VIEW or nil, VIEW_WIDTH)
  player.ship:set({ invulnerable = world.time < (m.spared_until or 0) })
  local speed = chapters.whole(story.speed(m.slag))
  if m.thrown_at and world.time < m.thrown_at + FLIGHT then
    mission.objective(tr("Brake, and keep away from the guns"), { "reverse" })
  elseif not (m.slag.alive and m.chain.intact) then
    bring_slag(m, player.ship:distance(SHACKLE) > 200 and SHACKLE or POST + { 0, CHAIN })
    shackle(m)
    player.ship:set_target(m.slag)
    mission.radio({ { vane = m.cracked and chapters.first(m, "cracked")
      and tr("Oh, that has loosened it beautifully. One more, my dear pilot, and you will find it on the chain.")
      or tr("So very nearly, my dear pilot. There is another on the chain, and I shall hardly mention the cost.") } })
  elseif not story.line_on(m.slag) then
    mission.objective(nil, { "harpoon" })
  elseif speed < FAST then
    mission.objective(tr("Tow the slag round the post: {} of {} m/s", speed, FAST), { "thrust", "left", "right" })
  elseif is_aimed(m.slag) then
    mission.objective(tr("LET GO NOW: {} m/s", speed), { "let_go" })
    world.effect("beam", m.slag, { to = m.slag.pos + m.slag.vel:unit() * 900, size = 50, colour = "#60e090" })
  else
    mission.objective(tr("Fast enough. Keep circling, and be ready to let go: {} m/s", speed), { "left", "right" })
    world.effect("beam", m.slag, { to = m.slag.pos + m.slag.vel:unit() * 900, size = 20, colour = "#ffb040" })
  end
end

---The shackle slips with the player's line, but only at speed, so that a pilot can drop a slow lump and hook it again.
---@param m table
---@param e Event
local function slip(m, e)
  if e.ship == player.ship and e.target == m.slag and m.chain.intact and story.speed(m.slag) >= FAST - 5 then
    m.chain:cut()
    m.thrown_at, m.spared_until = world.time, world.time + GRACE
  end
end

---The boom takes two hits, or one if Dunnock has told of his welds.
---@param m table
---@param e Event
local function strike_home(m, e)
  for _, hulk in ipairs(m.hulks) do
    if m.thrown_at and m.slag.alive and e.ship == m.slag and e.target == hulk then
      if m.cracked or campaign.dark_dunnock == "freed" then
        m.struck = hulk
        mission.next()
        return
      end
      world.effect("explosion", m.slag.pos, { size = 150 })
      world.sound("explosion")
      world.remove(m.slag)
      m.cracked, m.thrown_at = true, world.time - FLIGHT + 2
      return
    end
  end
end

---@param m table
local function break_boom(m)
  player.tell(tr("A hit! The boom is broken."), true)
  for _, hulk in ipairs(m.hulks) do
    hulk:set_faction(nil)
    hulk:disable()
  end
  if m.struck then
    mission.camera(m.struck.pos, 1500)
    world.effect("explosion", m.struck.pos, { size = 240 })
    world.effect("ring", m.struck.pos, { size = 600, colour = "#ffb040" })
    world.sound("explosion")
    m.struck:damage(m.struck.max_armour * 10)
    world.remove(m.slag)
  end
end

---This is the straight throw, which only a save from release 0.1 is still making.
---@param m table
local function call_the_throw(m)
  if world.system ~= "ossuary" then
    return
  end
  train_guns(m)
  local slag = m.slag
  if story.line_on(slag) then
    mission.objective(tr("Run at the boom, let go above 140 m/s, turn away: {}", chapters.whole(story.speed(slag))))
  elseif slag.vel.x > THROWN and slag.pos.x < MIDDLE.x then
    mission.objective(tr("Get out of the slag's way, and keep clear of the guns"))
  else
    mission.objective(nil)
    if slag:distance(HEAP) > HEAP_RADIUS then
      bring_slag(m, HEAP)
      player.tell(tr("Vane's yard has put out another lump."), true)
    end
  end
end

---Shots do a hulk no lasting harm, so only the slag can beat it.
---@param m table
---@param e Event
local function shrug_off(m, e)
  for _, hulk in ipairs(m.hulks or {}) do
    if e.ship == hulk and not hulk.disabled then
      hulk:repair()
      if e.by == player.ship and chapters.first(m, "plating") then
        player.tell(tr("Guns will not mark that plating. Throw the slag at it."), true)
      end
    end
  end
end

---@return table[]
local function terms()
  local pages = {
    tr("The wire parts with the hulk, and every gun on the boom droops at once."),
    { gannet = tr("This is Gannet. The wall is down. They are still in there. The Marigold. The Two Sisters. The \z
      Patience.") },
    { gannet = tr("Come to Last Orders. Bring the girl with the watches. Nobody touches you.") },
  }
  if campaign.dark_letters == "posted" then
    table.insert(pages, 3, { gannet = tr("Nine sacks, at Verge. One letter is from the Marigold. It is for me.") })
  end
  return pages
end

---@type MissionFile
return story.chapter("vane_yard", {
  title = "Knocking",
  text = "The Wreckers have chained gun hulks across the lane. Tow 2,000 t of slag to a post, whirl it round on a \z
    chain, and let go at the boom. You need a Capstan's pull, 30,000 kN, from your own tug or with a skipper's.",
  reward = 16000,
  load = 2000,
  pull = 30000,
  standing = { salvors = 10 },
  objects = { "story_slag", "site_dolphin" },
  offer = {
    after = { "story_07_alive" },
    talk = {
      { vane = "Seven warship hulks, my dear pilot, chained across my lane to Pall, so that nothing wanted at Ninth \z
        can get there and, what is sadder, nor can my freight. They are worked by wire, with nobody aboard, and so I \z
        feel free to suggest two thousand tonnes of slag." },
      { vane = "Bring it to my post, where my people will chain it on and put a quarry charge in it. Then tow it \z
        round and round, as one does with a creditor, and let go when it is going fast and facing the boom." },
      { vane = "It does want a Capstan's pull, or a skipper beside you to make up the difference. I should never \z
        dream of refusing a lone Dray. I should merely wait, with every sympathy, until it had saved up." },
    },
  },
  on = { attacked = shrug_off, finish = dark.strike },
  stages = {
    {
      id = "haul", retry = true, objective = "Harpoon the slag, and stop it in the ring beside the post",
      system = "ossuary", traffic = false, tow = "m.slag", pos = { SHACKLE.x, SHACKLE.y }, range = 150,
      start = lay_boom, tick = train_guns,
      radio = { { vane = "Do start stopping at about half way. It is a very good post, and I know what it cost." } },
    },
    {
      id = "sling", objective = "Harpoon the slag on the chain", keys = { "thrust", "left", "right", "let_go" },
      system = "ossuary", traffic = false, mark = { "m.slag" }, next = "through", start = shackle,
      tick = call_the_swing, on = { let_go = slip, impact = strike_home },
      radio = { { vane = "Now fly in a ring round the post, ahead of the slag, and the chain will do the steering. \z
        The shackle slips when you let go, so do wait for the green beam. I have quoted for two hits." } },
    },
    {
      id = "throw", objective = "Harpoon the lump of slag", system = "ossuary", mark = { "m.slag" },
      defeat = "m.hulks", need = 1, tick = call_the_throw,
    },
    { id = "through", survive = 4, objective = "Stand clear", start = break_boom },
    {
      id = "parley", objective = "Meet Gannet at Last Orders, in Gallows", land = "last_orders",
      start = function(m)
        mission.camera(nil)
        dark.lift(m, "lane")
        story.raise_to("wreckers", 0)
        player.ship:set({ invulnerable = false })
      end,
      talk = terms,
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
