local chapters = require("chapters")
local far = require("lost_far")
local loads = require("loads")
local lost_ships = require("lost_ships")

local PEN, GATE = 520, 135 -- m from her to each wall, and across the gate
local TEARING, TEARS_IN = 9000, 1.5 -- kN and s
local CLEAR, BURSTS_IN = 280, 40 -- m from her, and s
local MOST_BLASTS = 2
local NAMES = { laundry = tr_noop("blue laundry"), baths = tr_noop("green baths"), boiler = tr_noop("boiler, astern") }

---@param m table
local function lay_out(m)
  m.facing, m.order, m.hot, m.blasts, m.strain = -105, { "laundry", "baths" }, {}, 0, 0
  table.insert(m.order, math.random(3), "boiler")
  m.wreck = far.put(m, "lost_next_to_godliness", 0, 0, 20)
  for bearing = 60, 300, 60 do
    local pos = vec(PEN, 0):rotated(bearing)
    far.put(m, "site_hull", pos.x, pos.y, bearing + 90)
  end
  for side = -1, 1, 2 do
    far.put(m, { based_on = "site_ribs", name = tr_noop("Gate"), radius = 115 }, PEN, side * (GATE / 2 + 115), 90)
  end
  m.gate = far.at(m, PEN + 200, 0)
  far.ground(m, tr_noop("the north pen"), m.pos, PEN + 250, 0.25)
end

---@param m table
---@param why string
local function blast(m, why)
  m.blasts = m.blasts + 1
  world.effect("explosion", m.wreck.pos, { size = 110 })
  m.wreck:damage(m.wreck.armour / 4)
  player.tell(why, true)
  if m.blasts >= MOST_BLASTS then
    mission.fail("A second blast of steam has opened her from end to end.")
  end
end

---@param m table
---@param e Event
local function come_off(m, e)
  for place, id in ipairs(m.order) do
    if e.ship == m.wreck and e.seam == id then
      table.remove(m.order, place)
      m.hot[#m.hot + 1], m.strain = { piece = e.piece, left = BURSTS_IN }, 0
      if place > 1 then
        blast(m, tr_noop("That one had steam in it. She will not stand another."))
      end
      return
    end
  end
end

---A seam's own strength would let a nudge from the tug part it, so only a steady pull is counted.
---@param m table
local function tear(m)
  local wreck, line = m.wreck, chapters.line_on(m.wreck)
  m.strain = line and line.tension > TEARING and m.strain + chapters.TICK or math.max(m.strain - chapters.TICK, 0)
  if line and m.strain >= TEARS_IN then
    local bite = far.bite(line, wreck)
    local wing = bite.x < -38 and "boiler" or bite.y > 34 and "laundry" or bite.y < -34 and "baths"
    m.strain = 0
    if wing and wreck.seams[wing] then
      wreck:cut(wing)
    end
  end
end

---@param m table
local function strip(m)
  local wreck, hot = m.wreck, m.hot[1]
  loads.drive(wreck, wreck.vel * -3 + (m.pos - wreck.pos), math.huge)
  far.spin_to(wreck, 0)
  tear(m)
  local leak = m.order[1] and wreck:section_pos(m.order[1])
  if leak then
    world.effect("beam", leak, { to = leak + (leak - wreck.pos):unit() * 110, size = 130, colour = "#ffffff" })
  end
  if hot then
    local gap = hot.piece:distance(wreck)
    hot.left = hot.left - chapters.TICK
    mission.objective(tr("Haul the piece {} m further from her before it bursts: {} s",
      chapters.round(math.max(CLEAR - gap, 0)), chapters.round(hot.left)))
    if gap > CLEAR or hot.left <= 0 then
      world.effect("ring", hot.piece.alive and hot.piece or wreck, { size = 140, colour = "#ffffff" })
      world.remove(table.remove(m.hot, 1).piece)
      if gap > CLEAR then
        player.tell("It bursts, harmlessly, into a great many pillowcases.")
      else
        blast(m, tr_noop("It has burst against her. She will not stand another."))
      end
    end
  elseif leak then
    mission.objective(tr("Steam is leaking from the {}. Hook it from that side and pull hard", NAMES[m.order[1]]))
  elseif not m.order[1] then
    mission.next()
  end
end

---@type MissionFile
return lost_ships.mission({
  name = "The Next to Godliness",
  system = "ossuary", pos = { 1300, 4200 }, port = "offcut", who = "rival",
  reward = 8000, rank = "journeyman", load = 520, pull = 28000,
  prize = "relic_steam_mangle",
  text = "A steam wash-house is aground in a pen, and too wide for its gate. Take off her three wings, always the \z
    one that is leaking, and haul each clear before it bursts.",
  rumour = {
    { name = "Vane Six, off duty",
      rival = "Off the record, right? Wash-house, came out in our north pen. Aground, too wide for the gate, \z
        steam up. We wrote her off. I never said that." },
    { name = "Vane Six, off duty",
      rival = "Three bits have to come off. Only ever take the one that's leaking, right, because that's the end \z
        of the pipe. Hook it from its own side and pull hard, or cut it. Then get it well away. Ask me how \z
        I know." },
  },
  lay_out = lay_out,
  stages = far.stages("ossuary", {
    { id = "strip", objective = "Pull off the part that is leaking", tick = strip, on = { seam = come_off } },
    {
      id = "gate", objective = "She is afloat. Hook her by one end, and thread her through the gate",
      mark = { "m.wreck", "m.gate" },
      tick = function(m)
        if m.wreck:distance(m.pos) > PEN + 130 then
          mission.next()
        end
      end,
    },
    { id = "home", tow = "m.wreck", to = "vane_yard" },
  }),
  log = {
    "The sheets are still damp. The log is the laundry book.",
    "\"No. 114, Mr Pruitt, one shirt, for his wedding Saturday. Scorched the cuff. Have sat up and turned it, \z
      he'll never know. Must get it to him by Friday night, he's only the one.\"",
    "The shirt is on top of the mangle, which would make a remarkable winch.",
  },
  endings = {
    none = {
      { name = "Vane Six, off duty",
        rival = "Pruitt? Old boy on Bulkhead Street. Got married in his vest, it's a famous story. Her son's \z
          still about, too. What d'you want done with the mangle?" },
    },
    home = {
      { name = "Mrs Starch",
        trader = "I have taken it round. He's eighty-four and he's buried her, and he put it on there and then. \z
          Never saw the cuff. I've four thousand to wash for now, so I'll ask about my mangle." },
    },
    light = {
      { name = "Vane Six, off duty",
        rival = "Pruitt's had the shirt. Says he'll save it for the next big occasion, and he's eighty-four, so. \z
          Her son's outside. What about the mangle?" },
    },
  },
  claims = {
    {
      id = "keep", text = "Keep the mangle.",
      keep = true,
      talk = {
        { name = "Vane Six, off duty",
          rival = "Never saw it. Mind your fingers." },
      },
    },
    {
      id = "sell", text = "Sell it to Vane, for 11,000 cr.",
      pay = 11000, standing = { salvors = 3 },
      talk = {
        { vane = "My dear pilot, a machine for getting the last drop out of things. I feel that I have been \z
          looking for it all my life." },
      },
      news = {
        tr_noop("Vane buys mangle"),
        tr_noop("It has been installed in the accounts department."),
      },
    },
    {
      id = "owner", text = "Give it back to Mrs Starch.",
      endings = { "home" }, standing = { traders = 10 },
      talk = {
        { name = "Mrs Starch",
          trader = "Thank you. Leave that jacket with me, it's a disgrace." },
      },
      news = {
        tr_noop("Washday at Ninth"),
        tr_noop("Four thousand people have changed their clothes for the first time in sixty years."),
      },
    },
    {
      id = "kin", text = "Give it to her son.",
      endings = { "none", "light" }, pay = 3000, standing = { salvors = 8 },
      talk = {
        { name = "Her son",
          dockhand = "I used to turn that for her. I had to stand on a box." },
      },
      news = {
        tr_noop("Laundry reopens"),
        tr_noop("A wash-house at Offcut is returning sixty-year-old bundles. There is no charge for storage."),
      },
    },
  },
})
