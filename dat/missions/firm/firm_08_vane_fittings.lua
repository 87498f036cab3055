local chapters = require("chapters")
local firm = require("firm")

local FURNACE = vec(-2900, 2700)
local BEARINGS = { 250, 180, 110, 40 } -- Degrees from the furnace to each screen. The anvil is behind the first.
local SCREEN, SHADOW = 400, 790 -- m from the furnace
local RANGE = 140 -- m
local START = FURNACE + vec(SHADOW, 0):rotated(BEARINGS[1])
local RINGS = {}
for place = 2, #BEARINGS do
  RINGS[place - 1] = FURNACE + vec(SHADOW, 0):rotated(BEARINGS[place])
end

---@param m table
local function lay_out(m)
  m.load, m.works, m.mark = firm.thing("firm_anvil", START), { firm.thing("site_great_lamp", FURNACE) }, RINGS[1]
  m.tamsin = firm.tug("bollard", tr("Fifth Daughter"), "traders", FURNACE + vec(330, 0):rotated(215), 215)
  for place, bearing in ipairs(BEARINGS) do
    m.works[place + 1] = firm.thing("site_shade", FURNACE + vec(SCREEN, 0):rotated(bearing), bearing + 90)
  end
end

---@param m table
local function dodge(m)
  local line = chapters.line_on(m.load)
  firm.drag(m.load, 0.1)
  if firm.run_course(m, RINGS, RANGE) then
    mission.next()
  elseif line then
    mission.objective(tr("Dash to shadow {} of {}, and let the line cool in each: {}% left", m.ring, #RINGS,
      chapters.round(100 * line.condition)))
  else
    mission.objective(tr("Harpoon the anvil again"))
  end
end

return firm.mission({
  bar = "hobbs", system = "barrow", pos = START, objective = tr_noop("Fly to the Hobbs' furnace"),
}, {
  title = "Fixtures and fittings",
  text = "Repossess the Hobbs' anvil. They have left it behind their furnace, whose heat burns a line. Go from shadow \z
    to shadow, and then berth it at Vane Barrow.",
  reward = 24000, bonus = 0.5, par = 90, load = 900, pull = 50000, standing = { salvors = 6, traders = -3 },
  objects = { "firm_anvil", "site_great_lamp", "site_shade" },
  offer = {
    after = { "firm_07_any_fool" },
    when = function() return campaign.firm_side == "vane" end,
    talk = {
      { vane = "The sisters have handed over everything but the anvil, my dear partner, and that they have left \z
        behind the furnace with the door open, which I think shows real feeling." },
      { vane = "The heat will go through a line in a quarter of a minute, so hop from one screen's shadow to the \z
        next, and rest in each. I would come, but I am told that I make things worse." },
    },
  },
  stages = {
    { id = "meet", objective = "Harpoon the anvil", hook = "m.load", start = lay_out },
    {
      id = "shadows", objective = "Dash from shadow to shadow", pos = firm.MARK, range = RANGE, mark = { "m.load" },
      start = function() world.heat({ pos = FURNACE, radius = 1600, rate = 0.065 }) end, tick = dodge,
      radio = {
        { firm_tamsin = "Furnace is ours till noon. Thought I'd give it a good run." },
        { firm_tamsin = "Mother cast that. We were all weighed on it. Mind the horn, it's the only bit that's flat." },
      },
    },
    {
      id = "berth", objective = "Run out of the heat, and berth the anvil at Vane Barrow",
      tow = "m.load", to = "hobbs", start = firm.stand_down,
      radio = { { firm_tamsin = "Good towing. That's what's the matter with it." } },
    },
    {
      id = "books",
      talk = {
        "The anvil is put in the new lobby, with a plant on it.",
        { firm_prewitt = "Credit: the best week that the firm has ever had. Debit: nothing that goes in a column. \z
          Hire a skipper and give them a tug. The next list is in the bar at Lost Property, in Lych." },
      },
    },
  },
})
