-- A gang's demand: making it, counting down to the deadline, and giving in to it.
local gangs = require("parley_gangs")
local lines = require("pirate_lines")
local prices = require("parley_prices")
local tr_inline = require("towline.text").tr_inline

local demands = {}

---@class Demand
---@field speaker Pirate
---@field ask Ask
---@field words Text
---@field left number The seconds left for an answer.

local PATIENCE = 12 -- s
local STEP = 0.25 -- s
local RUNNING = 2200 -- m from the speaker

---@param ask Ask
---@return Text
local function words_for(ask)
  if ask.kind == "cargo" then
    return lines.pick("demand_cargo", ask.tonnes, tr_inline(world.def("commodities", ask.commodity).name))
  end
  return ask.kind == "load" and lines.pick("demand_load") or lines.pick("demand_money", ask.price)
end

---@param m Parley
local function show_patience(m)
  campaign.parley_demand, campaign.parley_patience = m.demand.ask.kind, m.demand.left
  mission.timer(STEP, "patience")
end

---Has a pirate speak for its gang. The autopilot has already stopped for it, or is running at the normal rate.
---@param m Parley
---@param speaker Pirate
function demands.make(m, speaker)
  if m.demand or m.talk or gangs.of(m, speaker).stance ~= "open" then
    return
  end
  -- Turrets and escorts fire by themselves at an enemy, which would refuse the demand before the player had read it.
  gangs.set_stance(m, speaker, "hailing", #player.escorts > 0 or gangs.player_has("turret"))
  local ask = prices.ask(gangs.fighters(m, speaker))
  m.demand = { speaker = speaker, ask = ask, words = words_for(ask), left = PATIENCE }
  player.ship:set_target(speaker.ship)
  world.sound("hail")
  mission.radio({ { raider = m.demand.words } })
  mission.cancel("patience")
  show_patience(m)
end

---The handler of the timer `patience`.
---@param m Parley
function demands.count_down(m)
  local demand = m.demand
  if not demand then
    return
  end
  local speaker = demand.speaker
  -- With no enemy near, the autopilot speeds up time, and the player needs the same real time to read.
  local hurried = player.autopilot and gangs.of(m, speaker).ceasefire
  demand.left = demand.left - (m.talk and 0 or hurried and STEP / world.rules.travel.compression or STEP)
  if not speaker.ship.alive or speaker.ship.disabled then
    gangs.set_stance(m, speaker, "open")
  elseif player.port or speaker.ship:distance(player.ship) > RUNNING then
    gangs.start_fight(m, speaker, "ran")
  elseif demand.left <= 0 then
    gangs.start_fight(m, speaker, "ignored")
  else
    -- The hail key needs a target.
    player.ship:set_target(player.ship.target or speaker.ship)
    show_patience(m)
  end
end

---Drops the player's line on `load`, and no other.
---@param load Ship
function demands.cast_off(load)
  for _, line in ipairs(load.tethers) do
    if line.a == player.ship then
      line:cut()
    end
  end
end

---Whether the player still has what was asked for.
---@param ask Ask
---@return boolean
function demands.can_meet(ask)
  if ask.kind == "cargo" then
    return player.cargo[ask.commodity] >= ask.tonnes
  end
  return ask.kind == "load" and ask.load.alive or ask.kind == "money" and player.credits >= ask.price
end

---@param m Parley
function demands.meet(m)
  local speaker, ask = m.demand.speaker, m.demand.ask
  gangs.make_deal(m, speaker, "deal")
  if ask.kind == "load" then
    demands.cast_off(ask.load)
    gangs.of(m, speaker).prize = ask.load
    gangs.brief(m, speaker, ask.load)
  elseif ask.kind == "cargo" then
    player.ship:remove_cargo({ [ask.commodity] = ask.tonnes })
    ask.carrier:add_cargo({ [ask.commodity] = ask.tonnes })
  else
    player.pay(-ask.price)
  end
end

return demands
