-- Speaks for the pirates in a pilot's game. An AI pilot cannot talk to the player or touch the player's money, so
-- ai/pirate.lua signals to this service, which answers with the word of the pirate's gang.
local bargains = require("parley_bargains")
local captives = require("parley_captives")
local demands = require("parley_demands")
local gangs = require("parley_gangs")
local lines = require("pirate_lines")

local IN_FLIGHT = 2 -- s. A shot that lands this soon after a deal was fired before it.
local TOUCHING = 30 -- m
local PATROL_SCARE = 30 -- s

---Makes a signal's handler, which is called only for a pirate that is on the books.
---@param handler fun(m: Parley, pirate: Pirate, data: table)
---@return fun(m: Parley, data: table)
local function from_pirate(handler)
  return function(m, data)
    local pirate = gangs.find(m, data.ship)
    if pirate then
      handler(m, pirate, data)
    end
  end
end

---The player has shot or harpooned a pirate, or taken back its prize.
---@param m Parley
---@param pirate Pirate
local function take_offence(m, pirate)
  local gang = gangs.of(m, pirate)
  if gang.stance == "hailing" then
    gangs.start_fight(m, pirate, "refused")
  elseif gang.stance == "deal" and world.time > gang.since + IN_FLIGHT then
    gangs.start_fight(m, pirate, "deal_broken")
  elseif gang.stance == "open" and pirate.ship:attitude(player.ship) == "hostile" then
    gangs.start_fight(m, pirate)
  end
end

---@param m Parley
---@param e Event
local function on_attacked(m, e)
  local pirate = e.by == player.ship and gangs.find(m, e.ship)
  if pirate and pirate.surrendered_at then
    captives.hurt(m, pirate, e.damage)
  elseif pirate and not pirate.ship.disabled then
    take_offence(m, pirate)
  end
end

---The game tells a mission of a collision only if the player or one of the mission's own ships is in it, so a pirate
---reports a blow from the player's load itself.
---@param m Parley
---@param pirate Pirate
local function on_struck(m, pirate)
  local gang = gangs.of(m, pirate)
  if gang.stance == "fight" and not pirate.surrendered_at then
    gang.wary = true
    gangs.brief_all(m)
    pirate.ship:say(lines.pick("struck"))
  end
end

---Whether it was a rock that knocked a ship out. Shots disable a ship first, so one that is gone at a stroke was hit.
---@param ship Ship
---@return boolean
local function fell_to_rock(ship)
  local rock = ship.alive and ship:nearest({ kind = "rock" })
  return not ship.alive or rock ~= nil and ship:distance(rock) < ship.radius + rock.radius + TOUCHING
end

---@param m Parley
---@param e Event
local function on_knocked_out(m, e)
  local pirate = gangs.find(m, e.ship)
  if not pirate or pirate.lost then
    return
  end
  pirate.lost = true
  local by_player = e.by and (e.by == player.ship or e.by.leader == player.ship)
  if pirate.surrendered_at and e.by == player.ship then
    captives.hurt(m, pirate, math.huge)
  elseif by_player and not pirate.surrendered_at then
    local gang = gangs.of(m, pirate)
    gang.wary = gang.wary or fell_to_rock(pirate.ship)
    take_offence(m, pirate)
    captives.shake_gang(m, pirate)
  end
  gangs.brief_all(m)
end

---@param m Parley
---@param e Event
local function on_tether(m, e)
  if e.ship ~= player.ship then
    return
  end
  for _, pirate in ipairs(m.pirates) do
    local wronged = pirate.ship == e.target or gangs.of(m, pirate).prize == e.target
    if wronged and not pirate.ship.disabled and not pirate.surrendered_at then
      take_offence(m, pirate)
    end
  end
end

---Letting go of a load that has been demanded is an answer too.
---@param m Parley
---@param e Event
local function on_let_go(m, e)
  if m.demand and e.ship == player.ship and e.target == m.demand.ask.load and e.target.alive and not player.port then
    demands.meet(m)
  end
end

---The pirate that a hail is meant for. One that is waiting for an answer takes any hail that nobody else would.
---@param m Parley
---@param hailed Ship
---@return Pirate?
local function addressee(m, hailed)
  local pirate = not hailed.disabled and gangs.find(m, hailed)
  if pirate or hailed.reserved then
    return pirate or nil
  end
  for _, other in ipairs(m.pirates) do
    pirate = pirate or gangs.is_captive(other) and other
  end
  return m.demand and m.demand.speaker or pirate or nil
end

---@param m Parley
---@param e Event
local function on_hail(m, e)
  local pirate = not m.talk and addressee(m, e.ship)
  if pirate and gangs.is_captive(pirate) then
    captives.open(m, pirate)
  elseif pirate then
    bargains.open(m, pirate)
  end
end

---@param m Parley
---@param e Event
local function on_answer(m, e)
  local talk = m.talk
  m.talk = nil
  if talk and talk.price then
    bargains.answer(m, talk, e.choice --[[@as string]])
  elseif talk then
    captives.answer(m, talk.pirate, e.choice --[[@as string]])
  end
end

---@type MissionFile
return {
  title = "Parley",
  quiet = true,
  unlisted = true,
  offer = { at = "auto", danger = true },
  setup = function(m) m.pirates, m.gangs = {}, {} end,
  on = {
    leave = gangs.reset,
    abort = gangs.reset,
    hail = on_hail,
    answer = on_answer,
    attacked = on_attacked,
    disabled = on_knocked_out,
    destroyed = on_knocked_out,
    tether = on_tether,
    let_go = on_let_go,
  },
  timers = { patience = demands.count_down, captives = captives.watch },
  signals = {
    parley_check_in = function(m, data) gangs.brief(m, gangs.enrol(m, data.ship)) end,
    parley_hail = from_pirate(demands.make),
    parley_provoked = from_pirate(function(m, pirate) gangs.start_fight(m, pirate) end),
    parley_struck = from_pirate(on_struck),
    parley_surrender = from_pirate(captives.take),
    parley_alarm = from_pirate(function(m, pirate, data)
      gangs.scare(m, pirate, data.patrol, PATROL_SCARE, "patrol")
    end),
  },
}
