-- The books that missions/parley.lua keeps: which pirates are in the system, and where each gang stands with the
-- player. A gang is all the pirates of one faction, so a deal also binds those who arrive after it.
local lines = require("pirate_lines")

local gangs = {}

---@alias Stance "open"|"hailing"|"fight"|"deal"

---@class Gang
---@field stance Stance
---@field since number When it took that stance.
---@field ceasefire? boolean Its ships count as friends during the hail.
---@field wary? boolean
---@field scared_of? Ship
---@field scared_until? number
---@field haggled? boolean
---@field prize? Ship The load that the player gave up.

---@class Pirate
---@field ship Ship
---@field gang string
---@field friendly? boolean Whether the ship has been given that trait.
---@field surrendered_at? number
---@field paroled? boolean Its surrender has been settled, and it leaves the player alone.
---@field lost? boolean It has been disabled or destroyed.
---@field shot? number The damage that the player has done to it since it surrendered.

---@class Parley
---@field pirates Pirate[]
---@field gangs table<string, Gang>
---@field demand? Demand The demand that is waiting for an answer.
---@field talk? Bargain The conversation that is open.
---@field infamous_until? number
---@field hinted? boolean

local NEAR = 2500 -- m from the player, within which a pirate is part of what is going on
local HINT_TIME = 14 -- s

---@param m Parley
---@param ship Ship?
---@return Pirate?
function gangs.find(m, ship)
  for _, pirate in ipairs(m.pirates) do
    if pirate.ship == ship then
      return pirate
    end
  end
  return nil
end

---@param m Parley
---@param pirate Pirate
---@return Gang
function gangs.of(m, pirate)
  return m.gangs[pirate.gang]
end

---@param pirate Pirate
---@return boolean
function gangs.is_captive(pirate)
  return pirate.surrendered_at ~= nil and not pirate.paroled and pirate.ship.alive and not pirate.ship.disabled
end

---The ships of a pirate's gang that are near the player and still have fight in them, which may include its own.
---@param m Parley
---@param pirate Pirate
---@return Ship[]
function gangs.fighters(m, pirate)
  local ships = {}
  for _, other in ipairs(m.pirates) do
    local able = not other.ship.disabled and not other.surrendered_at
    if other.gang == pirate.gang and able and other.ship:distance(player.ship) < NEAR then
      ships[#ships + 1] = other.ship
    end
  end
  return ships
end

---@param m Parley
---@return boolean
function gangs.give_no_quarter(m)
  return world.time < (m.infamous_until or 0)
end

---Tells one pirate where it stands. One that is at peace is made a friend, so that the autopilot flies past it and the
---player's turrets and escorts leave it alone.
---@param m Parley
---@param pirate Pirate
---@param prize? Ship
function gangs.brief(m, pirate, prize)
  local gang, ship = gangs.of(m, pirate), pirate.ship
  local at_peace = gang.stance == "deal" or gang.ceasefire or pirate.surrendered_at ~= nil
  local friendly = at_peace and not ship.disabled or nil
  if friendly ~= pirate.friendly then
    pirate.friendly = friendly
    ship:set({ friendly = friendly or false })
  end
  ship:signal("parley_word", {
    stance = pirate.paroled and "deal" or gang.stance,
    surrendered = gangs.is_captive(pirate),
    no_quarter = gangs.give_no_quarter(m),
    wary = gang.wary,
    scared_of = gang.scared_of,
    scared_until = gang.scared_until,
    prize = prize,
  })
end

---@param m Parley
function gangs.brief_all(m)
  for _, pirate in ipairs(m.pirates) do
    gangs.brief(m, pirate)
  end
end

---Puts a pirate on the books if it is new, and strikes off any that are gone.
---@param m Parley
---@param ship Ship
---@return Pirate
function gangs.enrol(m, ship)
  local pirate = gangs.find(m, ship)
  if pirate then
    return pirate
  end
  for place = #m.pirates, 1, -1 do
    if not m.pirates[place].ship.alive then
      table.remove(m.pirates, place)
    end
  end
  pirate = { ship = ship, gang = ship.faction or "none" }
  m.pirates[#m.pirates + 1] = pirate
  m.gangs[pirate.gang] = m.gangs[pirate.gang] or { stance = "open", since = world.time }
  return pirate
end

---Changes the stance of a pirate's gang, which ends any demand that the gang had made.
---@param m Parley
---@param pirate Pirate
---@param stance Stance
---@param ceasefire? boolean
function gangs.set_stance(m, pirate, stance, ceasefire)
  local gang = gangs.of(m, pirate)
  gang.stance, gang.since, gang.ceasefire = stance, world.time, ceasefire
  if m.demand and m.demand.speaker.gang == pirate.gang then
    m.demand, campaign.parley_demand, campaign.parley_patience = nil, nil, nil
  end
  gangs.brief_all(m)
end

---@param m Parley
---@param pirate Pirate
---@param occasion string What the pirate says.
function gangs.make_deal(m, pirate, occasion)
  gangs.set_stance(m, pirate, "deal")
  pirate.ship:say(lines.pick(occasion))
  -- Shots pass through a friend unless it is the target, so this keeps a stray one from breaking the deal.
  if gangs.find(m, player.ship.target) then
    player.ship:set_target(nil)
  end
end

---@param kind string
---@return boolean
function gangs.player_has(kind)
  for _, id in ipairs(player.ship.outfits) do
    local outfit = world.def("outfits", id)
    if outfit and outfit.kind == kind then
      return true
    end
  end
  return false
end

---@param m Parley
---@param pirate Pirate
---@param occasion? string What the pirate says.
function gangs.start_fight(m, pirate, occasion)
  if gangs.of(m, pirate).stance == "fight" then
    return
  end
  gangs.set_stance(m, pirate, "fight")
  if gangs.give_no_quarter(m) then
    pirate.ship:say(lines.pick("no_quarter"))
  elseif occasion then
    pirate.ship:say(lines.pick(occasion))
  end
  if not m.hinted and gangs.player_has("harpoon") then
    m.hinted, campaign.parley_hint_until = true, world.time + HINT_TIME
  end
end

---Has the gang of `pirate` run from `danger` for a while, unless it is running already.
---@param m Parley
---@param pirate Pirate
---@param danger Ship
---@param seconds number
---@param occasion string What the pirate says.
function gangs.scare(m, pirate, danger, seconds, occasion)
  local gang = gangs.of(m, pirate)
  if gang.stance == "deal" or world.time < (gang.scared_until or 0) then
    return
  end
  gang.scared_of, gang.scared_until = danger, world.time + seconds
  gangs.set_stance(m, pirate, gang.stance == "hailing" and "open" or gang.stance)
  pirate.ship:say(lines.pick(occasion))
end

---Forgets the visit. Only the player's reputation goes on to the next system.
---@param m Parley
function gangs.reset(m)
  for _, pirate in ipairs(m.pirates or {}) do
    if pirate.friendly then
      pirate.ship:set({ friendly = false, invulnerable = false })
    end
  end
  m.pirates, m.gangs, m.demand, m.talk = {}, {}, nil, nil
  campaign.parley_demand, campaign.parley_patience, campaign.parley_captive = nil, nil, nil
end

return gangs
