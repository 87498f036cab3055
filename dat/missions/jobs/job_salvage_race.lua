-- A fresh wreck, and a Vane tug that is after it too. The first line on has the claim, but it can be won back.
local jobs = require("jobs")

local CRUISE = 250 -- m/s, about what either tug makes.
local RIVAL_DISTANCE = 1500 -- m from the wreck
local REHOOK = 15 -- s for the rival to rig a new line.
local TUG_OF_WAR = 20 -- s with both lines on, after which the rival lets go even if nobody has pulled.
local BEACON_RANGE = 700 -- m

local WRECKS = {
  { hull = "scout_wreck", name = "Survey boat", mass = 80,
    text = "A survey boat has drifted in with sixty years of readings aboard, and {} wants them." },
  { hull = "scout_wreck", name = "Mail cutter", mass = 110,
    text = "A mail cutter from the Dark has turned up off {}. Some of the people are still at those addresses." },
  { hull = "lifeboat", name = "Purser's boat", mass = 50,
    text = "A purser's boat has been sighted off {}. It is said to have the safe in it, and no purser." },
  { hull = "hulk", name = "Ore hauler", mass = 220,
    text = "The insurers have written off an ore hauler near {}, and said so in a crowded bar." },
  { hull = "hulk", name = "Copper hulk", mass = 320,
    text = "Somebody has scratched an old hulk off {}, and it is copper all the way down." },
  { hull = "tanker_wreck", name = "Tanker", mass = 800,
    text = "A dry tanker has wandered into range of {}. The yard has already sold the valves." },
}
local WARNINGS = {
  tr_noop("A Vane tug is warming up. The first line on has the claim."),
  tr_noop("Vane Salvage heard when we did. Get your line on first."),
  tr_noop("Vane has a tug on the way, so do not finish your tea."),
}
local CONCESSIONS = {
  tr_noop("Your line, your wreck. Nicely done."),
  tr_noop("Ah. Well, it is a lovely day for the trip."),
  tr_noop("All yours. I shall put it down as a training flight."),
}

---The beacon that is furthest from the wreck, which gives the player the longest to win it back.
---@param m table
---@return Vector
local function way_out(m)
  local furthest = m.pos
  for _, beacon in ipairs(world.beacons) do
    local pos = { x = beacon.x, y = beacon.y }
    furthest = jobs.distance(pos, m.pos) > jobs.distance(furthest, m.pos) and pos or furthest
  end
  return furthest
end

---Sends the rival after the wreck, unless the player has it.
---@param m table
local function give_chase(m)
  if not jobs.line_between(player.ship, m.load) then
    m.rival:set_ai("tug", { home = m.exit, load = m.load })
  end
end

---@param m table
local function stand_off(m)
  m.rival:set_ai(nil)
  m.rival:let_go()
  m.rival:hold()
end

---@param m table
---@param e Event
local function line_on(m, e)
  if e.target ~= m.load then
    return
  elseif e.ship == m.rival then
    player.tell("Vane pilot: Ours, I think. So sorry.", true)
    mission.objective("Shoot Vane's line (not the tug), or hook the wreck and hang on")
  elseif e.ship == player.ship and not jobs.line_between(m.rival, m.load) then
    stand_off(m)
    player.tell(tr("Vane pilot: {}", jobs.pick(CONCESSIONS)))
  end
end

---@param m table
---@param e Event
local function line_off(m, e)
  if e.target ~= m.load or not m.load.alive then
    return
  end
  mission.objective(nil)
  mission.cancel("chase")
  mission.timer(REHOOK, "chase")
  if e.ship == m.rival then
    stand_off(m)
    player.tell("Vane's line is off, and will take a while to rig again.", true)
  end
end

---@param m table
local function look_for_winner(m)
  local theirs = jobs.line_between(m.rival, m.load)
  m.contested = theirs and jobs.line_between(player.ship, m.load) and (m.contested or 0) + 1 or 0
  if m.contested >= TUG_OF_WAR then
    stand_off(m)
  end
  local carried_off = theirs and m.load:distance(m.exit) < BEACON_RANGE
  if carried_off or m.load.system ~= world.system then
    world.remove(m.load)
    m.rival:jump()
    mission.fail("Vane has the wreck, and sends its compliments.")
  else
    mission.timer(1, "look")
  end
end

---@type MissionFile
return {
  offer = { at = "board", repeatable = true, chance = 0.6 },
  setup = function(m)
    local here, wreck = jobs.here(), jobs.pick(WRECKS)
    if here.salvage == 0 or here.faction == "salvors" or jobs.is_hostile("salvors") then
      return false
    end
    local distance = math.random(2200, 3200)
    m.port, m.system = here.id, here.system
    m.hull = { based_on = wreck.hull, name = wreck.name, mass = wreck.mass }
    m.pos = jobs.clear_spot(world.chart(m.system), here.pos, distance)
    m.head_start = distance / CRUISE + math.random(4, 9)
    local work = { system = m.system, load = wreck.mass, by_hand = 8, premium = 1.1 + wreck.mass / 2000, slack = 1.5 }
    return jobs.terms(work, {
      title = tr("Race for the {}", tr_inline(wreck.name)),
      text = verbatim("{} {}", tr(wreck.text, here.name), jobs.pick(WARNINGS)),
    })
  end,
  stages = {
    {
      hook = "m.load",
      system = "m.system",
      mark = { "m.rival" },
      start = function(m)
        m.load, m.exit = jobs.spawn_load(m, m.hull), way_out(m)
        m.rival = world.spawn({ based_on = "dray", name = "Vane tug" }, {
          faction = "salvors", tow_assist = true, pos = jobs.clear_spot(world.chart(m.system), m.pos, RIVAL_DISTANCE),
        })
        mission.objective(tr("Put a line on the {} before Vane does", tr_inline(m.hull.name)))
        mission.timer(m.head_start, "start")
        mission.timer(1, "look")
      end,
      timers = {
        start = function(m)
          player.tell("The Vane tug is under way.", true)
          give_chase(m)
        end,
      },
    },
    {
      tow = "m.load",
      to = "m.port",
      start = function(m)
        if jobs.line_between(m.rival, m.load) then
          mission.objective("Hang on until Vane tires of it, or shoot Vane's line")
        end
      end,
    },
  },
  timers = { chase = give_chase, look = look_for_winner },
  on = { tether = line_on, parted = line_off, let_go = line_off, abort = jobs.tidy },
}
