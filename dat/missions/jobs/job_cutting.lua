-- One section of a great wreck is wanted. The rest is too heavy to be worth moving.
local jobs = require("jobs")
local sites = require("sites")
local tows = require("tows")

local SITE = 1150 -- m
local LOOK = 0.5 -- s

-- In each text, {} is the yard.
local CASES = {
  {
    title = "Just the ballroom", wreck = "wreck_liner", section = "ballroom", seam = "neck",
    text = "A hotel wants the ballroom of the liner off {}. It does not want the liner.",
  },
  {
    title = "A bridge for sale", wreck = "wreck_freighter", section = "bridge", seam = "neck",
    text = "Somebody at {} has sold a man a bridge. Luckily there is a freighter nearby that is not using hers.",
  },
  {
    title = "Eyes of the fleet", wreck = "wreck_cruiser", section = "director", seam = "neck",
    text = "The Guild would like the fire director back from its cruiser off {}, before anybody reads it.",
  },
  {
    title = "The seed vault", wreck = "wreck_ark", section = "seed_vault", seam = "neck",
    text = "The ark off {} has wheat in her bow that has never heard of the blight.",
  },
  {
    title = "Teeth out", wreck = "wreck_dredger", section = "cutter", seam = "boom",
    text = "The dredger off {} is finished, but her teeth are good for another fifty years.",
  },
  {
    title = "The switchroom", wreck = "wreck_power", section = "switchroom", seam = "fore", hazard = "reactor",
    text = "{} wants the switchroom from a power barge. Leave the reactor, and do not put a line on it.",
  },
}

---@param m table
local function lay_out(m)
  tows.choose_site(m, SITE)
  m.hulk = tows.spawn_wreck(m, { hazard = m.hazard, spin = math.random() * 3 - 1.5 })
  sites.rock_garden(m, { from = m.pos, to = m.pos, radius = m.hulk.radius + 60 }, SITE, math.random(5, 9))
  sites.hard_place(m, tr("the breaker's ground"), SITE)
end

---Keeps the marker on the seam, which moves as the wreck turns.
---@param m table
local function follow_seam(m)
  m.mark = m.hulk:seam_pos(m.seam)
  mission.timer(LOOK, "look")
end

---Follows the wanted section from piece to piece, whichever seams are cut, until it is alone.
---@param m table
---@param e Event
local function note_cut(m, e)
  if e.ship ~= m.hulk then
    return
  end
  m.offcuts = m.offcuts or {}
  local is_in_piece = e.piece and e.piece:section_pos(m.section)
  m.offcuts[#m.offcuts + 1] = is_in_piece and e.ship or e.piece
  m.hulk = is_in_piece and e.piece or e.ship
  if #m.hulk.sections == 1 then
    m.load = m.hulk
    player.ship:set_target(m.load)
    mission.go("hook")
  end
end

---@type MissionFile
return {
  offer = { at = "board", repeatable = true, chance = 0.4, cooldown = tows.REST },
  setup = function(m)
    local case = jobs.pick(CASES)
    local port, jumps = tows.set_up_near_yard(m, 4000, 5000)
    if not port then
      return false
    end
    m.wreck, m.section, m.seam, m.hazard = case.wreck, case.section, case.seam, case.hazard
    local mass = tows.wreck_def(m.wreck).sections[m.section].mass
    local tow = { system = m.system, jumps = jumps, load = mass, haul = m.haul, knack = 10, premium = 1.2, slack = 1.1 }
    return tows.terms(tow, {
      title = case.title,
      text = tr("{} Part the seam with a gun, or far faster with a cutting torch.", tr(case.text, port.name)),
    })
  end,
  stages = {
    { id = "find", approach = "m.hulk", range = 700, system = "m.system", start = lay_out, on = { seam = note_cut } },
    {
      id = "cut", mark = { "m.mark" }, system = "m.system", keys = { "fire" },
      objective = "Free the green section: shoot the yellow bar at its root, or use a torch",
      start = follow_seam, timers = { look = follow_seam }, on = { seam = note_cut },
    },
    { id = "hook", hook = "m.load", system = "m.system" },
    { id = "tow", tow = "m.load", to = "m.port" },
  },
  on = tows.handlers({
    destroyed = function(m, e) if e.ship == m.hulk then mission.fail("That was more cutting than was wanted.") end end,
    finish = function(m) jobs.tidy({ m.scenery, m.offcuts or {} }) end,
  }),
}
