local chapters = require("chapters")
local firm = require("firm")

local START = vec(-1700, 3600)
local LOTS = {
  { "wreck_water", vec(-2900, 3800) }, { "wreck_dredger", vec(-2700, 2600) }, { "wreck_power", vec(-1600, 2950) },
}
local SOFTEST, HARDEST = 30, 80 -- m/s
local CLOCK = 330 -- s
local NOTES = {
  tr_noop("Clack. Cracked from end to end, and filled with paint. Next."),
  tr_noop("Thud. That's concrete. He's salted the sale, the article. Next."),
  tr_noop("There. Hear it hang on? That's cobalt frames. That's the one."),
}

---@param m table
local function lay_out(m)
  m.hammer, m.lots, m.unheard = firm.thing("firm_hammer", START, 180), {}, {}
  m.tamsin = firm.tug("bollard", tr("Fifth Daughter"), "traders", vec(-2150, 3200), 180)
  for place, lot in ipairs(LOTS) do
    m.lots[place] = firm.wreck(lot[1], lot[2], 90 * place)
    m.lots[place]:set({ name = tr("Lot {}", place) })
    m.unheard[place] = m.lots[place]
  end
end

---A blow is judged by the speed just before it, as the event comes after the bounce.
---@param m table
local function swing(m)
  m.speed = m.hammer.vel:length()
  firm.drag(m.hammer, 0.04)
  for _, lot in ipairs(m.lots) do
    firm.drag(lot, 0.6)
  end
  mission.objective(tr("Swing the hammer into each lot at {} to {} m/s, with your line on: {} m/s, {} to go", SOFTEST,
    HARDEST, chapters.round(m.speed), #m.unheard))
end

---@param m table
---@param e Event
local function strike(m, e)
  if e.ship ~= m.hammer or world.time < (m.struck_at or 0) + 3 then
    return
  end
  for place, lot in ipairs(m.unheard) do
    if lot == e.target then
      local speed = m.speed or 0
      local fault = not chapters.line_on(m.hammer) and tr("You don't throw a hammer. Keep hold.")
        or speed < SOFTEST and tr("Can't hear that. Harder.") or speed > HARDEST and tr("That's just noise. Softer.")
      m.struck_at = world.time
      if not fault then
        table.remove(m.unheard, place)
        world.effect("ring", lot, { size = 400 })
        m.load = lot
      end
      mission.radio({ { firm_tamsin = fault or tr(NOTES[#LOTS - #m.unheard]) } })
      break
    end
  end
  if #m.unheard == 0 then
    mission.next()
  end
end

return firm.mission({
  bar = "hobbs", system = "barrow", pos = START, objective = tr_noop("Fly to the sale ground"),
}, {
  title = "Sounding",
  text = "Swing the Hobbs' big hammer into three wrecks before the auction closes, and bring in the one that rings \z
    true. Tow straight at each, and step aside with your line still on.",
  reward = 20000, bonus = 0.5, par = 90, load = 1400, pull = 50000, standing = { traders = 4 },
  objects = { "firm_hammer", "wreck_water", "wreck_dredger", "wreck_power" },
  offer = {
    after = { "firm_04_the_tender" },
    talk = {
      { firm_tamsin = "Vane's selling three wrecks, unseen. We can afford one. If it's a dud we miss the mortgage, \z
        and the bank's sounded hollow lately." },
      { firm_tamsin = "Big wrecks want the big hammer. Pay out plenty of line. Tow straight at her, step aside, let \z
        it go by you. Keep hold. I'll do the listening." },
    },
  },
  stages = {
    { id = "meet", objective = "Harpoon the hammer", hook = "m.hammer", start = lay_out },
    {
      id = "sound", objective = "Swing the hammer into each lot", mark = { "m.unheard", "m.hammer" }, deadline = CLOCK,
      tick = swing, on = { impact = strike },
    },
    {
      id = "berth", objective = "Harpoon the sound wreck, and berth it at Hobb and Daughters",
      tow = "m.load", to = "hobbs",
      start = function(m)
        firm.hand_over(m.hammer)
        firm.stand_down(m)
      end,
    },
    {
      id = "paid",
      talk = {
        "Five sisters go over the wreck with five hammers. It is like being inside a clock. The youngest takes the \z
          mortgage money to the wire office, and comes back slowly.",
        { firm_tamsin = "Paid. Only the receipt's on cream card. He's bought the bank. Wilf's paper too." },
        { firm_tamsin = "He's paying for it out of his pilots' wages, and there's a crack started. They've stopped \z
          work. Go and listen, in the bar at Vane Yard, in Ossuary." },
      },
    },
  },
})
