-- Tow a buoy out and stop it on a mark among rocks, where the autopilot will not tow. It pays on the spot.
local hull = require("hull")
local jobs = require("jobs")
local sites = require("sites")
local tows = require("tows")

local BUOY_SHAPE = hull.symmetric({
  { 0.98, 0 }, { 0.5, 0.4 }, { 0.38, 0.68 }, { -0.1, 0.64 }, { -0.52, 0.87 }, { -0.58, 0.26 }, { -0.8, 0 },
})

---@type any
local MARK = "m.mark" -- A stage's `pos` may be a key in `m`, though its declared type is a point.

local RING, MOORINGS = 200, 850 -- m, the radii of the mark and of the rocks round it

local BUOYS = {
  {
    title = "Set a lane marker", name = "Lane marker", mass = 40,
    text = "The lane marker off {} was so well placed that a Barge steered straight for it. Here is the new one.",
  },
  {
    title = "Moor a listening post", name = "Listening post", mass = 90,
    text = "The Lamplighters want this moored off {}, exactly there. Asked what it listens for, they say: nothing.",
  },
  {
    title = "A light for the Dark", name = "Memorial light", mass = 60,
    text = "Every year {} sets out a light for the ships that were due in during the Dark.",
  },
  {
    title = "Put up a hoarding", name = "Hoarding", mass = 140,
    text = "A pie shop at {} has bought an advertisement. It wants it where pilots are hungry and cannot yet turn.",
  },
  {
    title = "Lay a quarantine buoy", name = "Quarantine buoy", mass = 220,
    text = "{} wants its quarantine berth moved further out. There is no cause for alarm. Further than that.",
  },
}

---@param m table
local function lay_out(m)
  -- A job that was offered before sites were made has its places already.
  if not m.haul then
    m.load = jobs.spawn_load(m, m.hull)
    return
  end
  sites.choose(m, m.from, MOORINGS)
  m.mark = m.pos
  sites.rock_garden(m, { from = m.mark, to = m.mark, radius = 60 }, MOORINGS, math.random(4, 8))
  sites.hard_place(m, tr("the moorings"), MOORINGS)
  m.load = jobs.spawn_load({ system = m.system, pos = jobs.toward(m.from, m.mark, 650) }, m.hull)
end

---@type MissionFile
return {
  offer = { at = "board", repeatable = true, chance = 0.3 },
  setup = function(m)
    local here, buoy = jobs.here(), jobs.pick(BUOYS)
    m.system, m.from, m.haul = here.system, here.pos, math.random(4200, 5000)
    m.hull = { based_on = "cargo_pod", name = buoy.name, mass = buoy.mass, radius = 24, armour = 600, price = 0,
      sprite = "gfx/stations/beacon.svg", shape = BUOY_SHAPE }
    return tows.terms({ system = m.system, load = buoy.mass, haul = m.haul - 650, knack = 14, slack = 0.65 }, {
      title = buoy.title,
      text = tr("{} Stop it inside the ring, and you are paid on the spot.", tr(buoy.text, here.name)),
    })
  end,
  stages = {
    { hook = "m.load", system = "m.system", start = lay_out },
    {
      tow = "m.load",
      system = "m.system",
      pos = MARK,
      range = RING,
      start = function(m) mission.objective(tr("Bring the {} to rest inside the ring", tr_inline(m.hull.name))) end,
    },
  },
  on = tows.handlers({
    finish = function(m)
      for _, line in ipairs(m.load.tethers) do
        line:cut()
      end
      m.load:place({ vel = { 0, 0 } })
      player.tell(tr("The {} takes hold, and drops your line.", tr_inline(m.hull.name)))
    end,
  }),
}
