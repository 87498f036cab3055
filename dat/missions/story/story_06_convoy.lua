local chapters = require("chapters")
local dark = require("dark_early")
local story = require("story")

local BERTH, AXIS = vec(1390, 342), 20 -- The berth at Cinder Works, and the heading of the way out of it.
local BARGES, SPACING = 3, 105 -- m between their middles
local STREAM, CHUTE, HOPPER = 850, 520, -380 -- m along the way out, and then to its left
local ORE_SPEED = 90 -- m/s
local POURS, WAITS = 9, 24 -- s
local FALL = 7 -- s that a lump takes to get from the chute to beyond the lane
local BURN = 0.22 -- The share of a barge's armour that a lump costs.
local FULL_STRING = 2500 -- cr
local PATCHING_TIME = 15 -- s

---A place by its distance out from the berth, and to the left of that line.
---@param out number
---@param left number
---@return Vector
local function at(out, left)
  return BERTH + vec(out, left):rotated(AXIS)
end

local LAY_BY, MEETING, HOLDING = at(3150, 200), at(3100, -150), at(1300, 0)

---@param m table
local function lay_out(m)
  if m.barges then
    return
  end
  dark.build(m, "cinder", "site_slag_wall", at(2600, 260), AXIS + 90)
  dark.build(m, "cinder", "site_slag_wall", at(1950, -230), AXIS + 90)
  dark.build(m, "cinder", "site_ore_chute", at(STREAM, CHUTE + 190), AXIS - 90)
  dark.build(m, "cinder", "site_ore_hopper", at(STREAM, HOPPER - 190), AXIS - 90)
  world.current({ system = "cinder", pos = at(2300, 0), radius = 1300, drag = 0.08 })
  world.hard_place({ system = "cinder", pos = at(2000, 0), radius = 1600, name = tr("the slag banks") })
  m.barges, m.ore = {}, {}
  for place = 1, BARGES do
    m.barges[place] = world.spawn("story_barge", {
      system = "cinder", pos = LAY_BY + vec(SPACING * (place - 1), 0):rotated(AXIS), heading = AXIS + 180,
    })
    if place > 1 then
      world.tether(m.barges[place - 1], m.barges[place], { hulls = true, nodes = 2, stiffness = 60000,
        max_stretch = 0.5 })
    end
  end
  m.lead = m.barges[1]
  m.lead:add_find("find_string")
end

---Runs the chute, and sets `m.clear_for` to the seconds until ore next crosses the lane, or 0 while it does.
---@param m table
local function pour(m)
  if not dark.is_flying_in("cinder") then
    return
  end
  m.clock = ((m.clock or 0) + chapters.TICK) % (POURS + WAITS)
  if m.clock < POURS and m.clock % 0.75 == 0 then
    m.ore[#m.ore + 1] = world.spawn("site_ore_lump", {
      pos = at(STREAM + 25 * math.sin(m.clock * 3), CHUTE), vel = vec(0, -ORE_SPEED):rotated(AXIS), spin = 40,
    })
  end
  for place = #m.ore, 1, -1 do
    local lump = m.ore[place]
    if not lump.alive or (lump.pos - BERTH):rotated(-AXIS).y < HOPPER then
      world.remove(table.remove(m.ore, place))
    end
  end
  m.clear_for = m.clock > POURS + FALL and POURS + WAITS + FALL / 2 - m.clock or 0
end

---@param m table
local function call_the_gap(m)
  pour(m)
  local is_across = true
  for _, barge in ipairs(m.barges) do
    is_across = is_across and (not barge.alive or (barge.pos - BERTH):rotated(-AXIS).x < STREAM - 80)
  end
  if is_across or world.system ~= "cinder" then
    mission.objective(nil)
  elseif m.clear_for > 0 then
    mission.objective(tr("GO. The lane is clear. Get the last barge across within {} s", chapters.whole(m.clear_for)),
      { "thrust" })
  else
    mission.objective(tr("WAIT. Hot ore is crossing the lane for {} s", chapters.whole(POURS + FALL - m.clock)), {})
  end
end

---@param m table
---@param e Event
local function scorch(m, e)
  for _, barge in ipairs(m.barges or {}) do
    if e.ship == barge and e.target.hull == "site_ore_lump" then
      world.effect("explosion", e.target.pos, { size = 45 })
      world.remove(e.target)
      barge:damage(barge.max_armour * BURN * world.fragility)
      player.tell(tr("Hot ore has hit a fuel barge."), true)
    end
  end
end

---@param m table
---@param e Event
local function count_in(m, e)
  for _, barge in ipairs(m.barges) do
    m.landed = (m.landed or 0) + (e.target == barge and 1 or 0)
  end
  if m.landed == BARGES then
    mission.adjust(tr("All three barges"), FULL_STRING)
  end
end

---@type MissionFile
return story.chapter("tern", {
  title = "Four days' fuel",
  text = "Three coupled fuel barges have been abandoned outside Cinder Works. Take the string through the slag banks \z
    and across the ore stream, and warn Bram Okoro. At least two must arrive.",
  reward = 9000,
  load = 240,
  standing = { compact = 12 },
  objects = { "story_barge", "site_slag_wall", "site_ore_chute", "site_ore_hopper", "site_ore_lump" },
  offer = {
    after = { "story_05_two_pulls" },
    talk = {
      { odile = "The Dark wasn't just ships. It was nine days with nothing coming in. We ate the seed corn. Then they \z
        shut off decks." },
      { odile = "Cinder's worst placed. Furnace cools, it never lights again. I sent three barges of fuel. Driver met \z
        some Wreckers, dropped the lot and went home to his mother." },
      { odile = "Finish the job. Turn wide, the tail cuts corners. Ask for Bram Okoro. Second best tug master in the \z
        Reach." },
    },
  },
  on = { impact = scorch, finish = dark.strike },
  stages = {
    {
      id = "go", objective = "Find the fuel barges, in Cinder", visit = "cinder", pos = { MEETING.x, MEETING.y },
      range = 500, start = lay_out,
    },
    {
      id = "string", retry = true, objective = "Harpoon the leading barge", system = "cinder", traffic = false,
      hook = "m.lead", start = lay_out,
      radio = { { bram = "Is that Odile's tug? Welcome, comrade! Take the front one, and the rest will follow, like \z
        a good meeting!" } },
    },
    {
      id = "banks", objective = "Take the string round the slag banks, and stop in the ring. Turn wide",
      keys = { "reel_in", "pay_out" }, system = "cinder", traffic = false, tow = "m.lead",
      pos = { HOLDING.x, HOLDING.y }, range = 220, tick = pour,
      radio = { { bram = "Go well past each bank before you turn! We lose more tails that way. And stop short of the \z
        chute, we're pouring!" } },
    },
    {
      id = "cross", objective = "Pull the whole string through the berth at Cinder Works", traffic = false,
      tow = "m.barges", to = "cinder_works", need = 2, next = "furnace", tick = call_the_gap,
      on = { deliver = count_in },
      radio = { { bram = "Go right behind the last lump, and don't dawdle! We moved to stop the chute for you, but it \z
        fell by two votes." } },
    },
    -- Only a save from release 0.1 is at this stage, with its three carriers in `m`.
    {
      id = "convoy", objective = "Lead the carriers to Cinder Works", escort = "m.carriers", to = "cinder_works",
      need = 2,
      on = { disabled = function() mission.timer(PATCHING_TIME, "patch") end },
      timers = {
        patch = function(m)
          for _, carrier in ipairs(m.carriers) do
            if carrier.disabled and carrier:repair() then
              player.tell(tr("A carrier has patched herself up."))
            end
          end
        end,
      },
    },
    {
      id = "furnace",
      talk = {
        "Bram Okoro hears you out in the canteen, standing up, and fills your bowl twice.",
        { bram = "Eat, comrade! With what you've brought, we can keep Number One going four days. Last time we got to \z
          nine by burning the old town. Carried unanimously, that was. We haven't another town." },
        { bram = "And those Wreckers never touched a drop! All they asked our driver was, had he seen a girl with two \z
          watches? We don't like it. Have a dumpling." },
        { bram = "There's a Commodore in our bar who wants to know why. Go carefully, comrade. Good morning is \z
          chargeable." },
      },
    },
  },
})
