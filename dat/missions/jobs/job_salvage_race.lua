-- A fresh wreck, and a Vane tug that is after it too. The first line on has the claim, but it can be won back.
-- A save may lack `m.cut` and `m.trick`, and is then a plain race for the whole wreck.
local choice = require("rival_choice")
local jobs = require("jobs")
local sites = require("sites")
local tows = require("tows")

local CRUISE = 250 -- m/s, about what either tug makes.
local RIVAL_DISTANCE = 1500 -- m from the wreck
local REHOOK = 15 -- s for the rival to rig a new line.
local TUG_OF_WAR = 20 -- s with both lines on, after which the rival lets go even if nobody has pulled.
local BEACON_RANGE = 700 -- m
local LADEN = { multiply = { speed = 0.35 } } -- Slow enough for a Dray to catch up, and then to work on a seam.

-- A wreck with a `cut` is wanted only for that section, so the job follows the section if the wreck comes apart.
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
  { hull = "wreck_ferry", name = "Ferry", mass = 240, cut = { section = "bridge", seam = "fore" },
    text = "A ferry has reached {}, eleven years late. The yard wants its bridge, with or without the rest." },
  { hull = "wreck_tug", name = "Old tug", mass = 170, cut = { section = "winch", seam = "aft" },
    text = "{} wants the winch from a dead tug, with or without the tug. They do not make them like that now." },
  { hull = "wreck_survey", name = "Survey ship", mass = 420, cut = { section = "lab", seam = "fore" },
    text = "{} wants the lab from a survey ship, with or without the ship. Something in it is still being timed." },
  { hull = "wreck_gunboat", name = "Gunboat", mass = 380, cut = { section = "turret", seam = "ring" },
    text = "{} wants a gunboat's turret, with or without the gunboat. It is for a collector, they say." },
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

---Whether the section that the yard wants can still be cut off the load.
---@param m table
---@return boolean
local function can_be_cut(m)
  return m.cut ~= nil and m.load.seams[m.cut.seam] ~= nil
end

---Sends the rival after the wreck, unless the player has it or the rival has been tricked out of the race.
---@param m table
local function give_chase(m)
  if not m.tricked and not jobs.line_between(player.ship, m.load) then
    local cut = m.trick == "torch" and can_be_cut(m) and m.cut or nil
    m.chasing = true
    m.rival:set_ai("tug", { home = m.exit, load = m.load, racing = true, cut = cut })
  end
end

---@param m table
local function stand_off(m)
  m.chasing = nil
  m.rival:set_ai("tug", { racing = true })
  m.rival:deactivate("cutting_torch")
  m.rival:modify("laden", nil)
  m.rival:let_go()
  m.rival:hold()
end

---@param m table
---@return Text
local function way_to_win_back(m)
  if can_be_cut(m) then
    return tr("Shoot or torch the flashing seam, and Vane will keep the wrong half. Or hook the wreck and hang on")
  elseif player.has_outfit("rock_anchor") then
    return tr("Shoot Vane's line (not the tug), or hook the wreck and anchor it to a rock")
  end
  return tr("Shoot Vane's line (not the tug), or hook the wreck and hang on. Or hail Vane, and try a lie")
end

---@param m table
---@param e Event
local function line_on(m, e)
  if e.target == m.load and e.ship == player.ship and m.offcut then
    mission.objective(nil)
  end
  if e.target ~= m.load or m.tricked then
    return
  elseif e.ship == m.rival then
    player.tell("Vane pilot: Ours, I think. So sorry.", true)
    m.rival:modify("laden", m.trick and LADEN or nil)
    mission.objective(way_to_win_back(m))
  elseif e.ship == player.ship and not jobs.line_between(m.rival, m.load) then
    stand_off(m)
    player.tell(tr("Vane pilot: {}", jobs.pick(CONCESSIONS)))
  end
end

---@param m table
---@param e Event
local function line_off(m, e)
  if e.target ~= m.load or not m.load.alive or m.tricked then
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
local function win_by_trick(m)
  m.tricked = true
  mission.cancel("chase")
  mission.objective(nil)
end

---Keeps the job on the section that the yard wants. The heavier piece keeps the handle, and Vane keeps that piece.
---@param m table
---@param e Event
local function seam_parted(m, e)
  if not (m.cut and e.ship == m.load and e.piece and choice.contains(e.piece.sections, m.cut.section)) then
    return
  end
  local was_theirs = jobs.line_between(m.rival, e.ship) or jobs.line_between(m.rival, e.piece)
  m.load, m.offcut = e.piece, e.ship
  if was_theirs then
    win_by_trick(m)
    player.tell(tr("Vane is keeping the wrong half. Bring in the {}.", m.load.name), true)
  elseif jobs.line_between(player.ship, m.load) then
    mission.objective(nil)
  else
    mission.objective(tr("Put a line on the {}. It has been cut off, and is all that the yard wants", m.load.name))
    if m.chasing then
      give_chase(m)
    else
      mission.timer(REHOOK, "chase")
    end
  end
end

---Takes the rival out of the race. The wrong half is left to `seam_parted`, which knows which half is right.
---@param m table
---@param data { ship: Ship, trick: string, load: Ship?, place: Point? }
local function on_tricked(m, data)
  if data.ship ~= m.rival or data.trick == "wrong_half" or m.tricked then
    return
  end
  win_by_trick(m)
  player.tell("Vane is out of the race.", true)
  if data.load then
    m.rival:set_ai("tug", { home = m.exit, load = data.load, racing = true })
  else
    m.rival:set_ai(nil)
    m.rival:move_to(data.place or m.exit)
  end
end

---Flashes the seam that would win the wreck back, while Vane has it.
---@param m table
local function mark_seam(m)
  if can_be_cut(m) and jobs.line_between(m.rival, m.load) then
    world.effect("ring", m.load:seam_pos(m.cut.seam), { size = 40, colour = "#ffd040" })
  end
end

---@param m table
local function look_for_winner(m)
  local theirs = jobs.line_between(m.rival, m.load)
  m.contested = theirs and jobs.line_between(player.ship, m.load) and (m.contested or 0) + 1 or 0
  if m.contested >= TUG_OF_WAR then
    stand_off(m)
  end
  local carried_off = theirs and not m.tricked and m.load:distance(m.exit) < BEACON_RANGE
  if carried_off or m.load.system ~= world.system then
    world.remove(m.load)
    m.rival:jump()
    mission.fail("Vane has the wreck, and sends its compliments.")
  else
    mark_seam(m)
    mission.timer(1, "look")
  end
end

---@param m table
local function spawn_rival(m)
  m.rival = world.spawn({ based_on = "dray", name = "Vane tug" }, {
    faction = "salvors", tow_assist = true, pos = jobs.clear_spot(world.chart(m.system), m.pos, RIVAL_DISTANCE),
    ai = "tug", memory = { racing = true },
  })
  m.rival:fit("slip_bridle")
  m.rival:fit(m.trick == "torch" and "cutting_torch" or "clamp_thruster")
end

---@param m table
local function start_rival(m)
  if m.tricked then
    return
  end
  player.tell("The Vane tug is under way.", true)
  if m.trick == "torch" and can_be_cut(m) then
    mission.objective(tr("Put a line on the {} before Vane torches off the good end", tr_inline(m.hull.name)))
  end
  give_chase(m)
end

---@type MissionFile
return {
  offer = { at = "board", repeatable = true, chance = 0.6 },
  setup = function(m)
    local here, wreck = jobs.here(), jobs.pick(WRECKS)
    if here.salvage == 0 or here.faction == "salvors" or jobs.is_hostile("salvors") then
      return false
    end
    local distance = math.random(2800, 3600)
    m.port, m.system = here.id, here.system
    m.hull = { based_on = wreck.hull, name = wreck.name, mass = wreck.mass }
    m.cut = wreck.cut and { section = wreck.cut.section, seam = wreck.cut.seam }
    m.trick = m.cut and jobs.pick({ "torch", "thruster" }) or "thruster"
    m.pos = jobs.clear_spot(world.chart(m.system), here.pos, distance)
    m.head_start = distance / CRUISE + math.random(4, 9)
    local haul = jobs.distance(m.pos, tows.goal_at(m.port))
    return tows.terms({ system = m.system, load = wreck.mass, haul = haul, knack = 8, premium = 1.1 }, {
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
        m.pos, m.scenery = vec(m.pos), {}
        sites.open_water(m, tows.goal_at(m.port))
        spawn_rival(m)
        mission.objective(tr("Put a line on the {} before Vane does", tr_inline(m.hull.name)))
        mission.timer(m.head_start, "start")
        mission.timer(1, "look")
      end,
      timers = { start = start_rival },
    },
    {
      tow = "m.load",
      to = "m.port",
      start = function(m)
        if not m.tricked and jobs.line_between(m.rival, m.load) then
          mission.objective("Hang on until Vane tires of it, or shoot Vane's line")
        end
      end,
    },
  },
  timers = { chase = give_chase, look = look_for_winner },
  on = tows.handlers({ tether = line_on, parted = line_off, let_go = line_off, seam = seam_parted }),
  signals = { rival_tricked = on_tricked },
}
