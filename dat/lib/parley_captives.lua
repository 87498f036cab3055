-- Pirates that have surrendered: their terms, and what comes of firing on them.
local demands = require("parley_demands")
local gangs = require("parley_gangs")
local lines = require("pirate_lines")
local prices = require("parley_prices")
local text = require("towline.text")
local tr = text.tr

local captives = {}

local GRACE = 2 -- s in which it cannot be hurt, because nobody lets go of a trigger at once
local FORGIVEN = 15 -- points of damage after that, which is about half a second of a rivet gun
local WAITS = 60 -- s for its terms
local LEFT_BEHIND = 3000 -- m
local INFAMY = 1200 -- s of flight
local GOODWILL, DISGRACE = 2, -5 -- standing
local ROUTED_FOR = 60 -- s

---Has the rest of a gang break off when it loses a ship, unless three or more are left to give each other courage.
---@param m Parley
---@param lost Pirate
function captives.shake_gang(m, lost)
  local left = gangs.fighters(m, lost)
  if left[1] and #left < 3 and not gangs.give_no_quarter(m) then
    gangs.scare(m, gangs.find(m, left[1]) --[[@as Pirate]], player.ship, ROUTED_FOR, "mate_lost")
  end
end

---@param m Parley
---@param pirate Pirate
function captives.take(m, pirate)
  if pirate.surrendered_at or pirate.ship.disabled or gangs.give_no_quarter(m) then
    return
  end
  pirate.surrendered_at, pirate.shot = world.time, 0
  gangs.brief(m, pirate)
  pirate.ship:set({ invulnerable = true })
  captives.shake_gang(m, pirate)
  pirate.ship:say(lines.pick("surrender"))
  world.sound("hail")
  player.ship:set_target(player.ship.target or pirate.ship)
  mission.cancel("captives")
  captives.watch(m)
end

---@param m Parley
---@param pirate Pirate
---@param occasion string What the pirate says.
local function parole(m, pirate, occasion)
  pirate.paroled = true
  demands.cast_off(pirate.ship)
  gangs.brief(m, pirate)
  pirate.ship:say(lines.pick(occasion))
  if player.ship.target == pirate.ship then
    player.ship:set_target(nil)
  end
end

---The handler of the timer `captives`, which runs for as long as there are any.
---@param m Parley
function captives.watch(m)
  local waiting, sheltered = nil, false
  for _, pirate in ipairs(m.pirates) do
    local held = pirate.surrendered_at and world.time - pirate.surrendered_at
    if held and held < GRACE then
      sheltered = true
    elseif held and pirate.ship.invulnerable then
      pirate.ship:set({ invulnerable = false })
    end
    if gangs.is_captive(pirate) then
      local neglected = held > WAITS and #pirate.ship.tethers == 0 or pirate.ship:distance(player.ship) > LEFT_BEHIND
      if neglected and not m.talk then
        parole(m, pirate, "slipped_away")
      else
        waiting = true
      end
    end
  end
  campaign.parley_captive = waiting
  if waiting or sheltered then
    mission.timer(0.5, "captives")
  end
end

---@param m Parley
---@param pirate Pirate
function captives.open(m, pirate)
  local ship = pirate.ship
  local choices = { { id = "ransom", text = tr("Take a ransom of {} cr.", prices.ransom(ship)) } }
  if ship.loot > 0 then
    choices[#choices + 1] = { id = "cargo", text = tr("Have it drop its {} t of cargo.", math.floor(ship.loot)) }
  end
  choices[#choices + 1] = { id = "release", text = tr("Let it go, for a little goodwill.") }
  m.talk = { pirate = pirate }
  mission.say({ { raider = lines.pick("terms") } }, choices)
end

---@param ship Ship
local function drop_cargo(ship)
  local toward = (player.ship.pos - ship.pos):unit()
  local pos = ship.pos + toward:rotated(45) * (ship.radius + 40)
  local pod = world.spawn(world.rules.wreckage.pod or "cargo_pod", { pos = pos, vel = ship.vel, cargo = ship.cargo })
  mission.release(pod)
  ship:unload()
end

---@param m Parley
---@param pirate Pirate
---@param choice string
function captives.answer(m, pirate, choice)
  local ship = pirate.ship
  if not gangs.is_captive(pirate) then
    return
  elseif choice == "ransom" then
    player.pay(prices.ransom(ship))
    parole(m, pirate, "ransomed")
  elseif choice == "cargo" then
    drop_cargo(ship)
    parole(m, pirate, "stripped")
  else
    if ship.faction then
      world.add_standing(ship.faction, GOODWILL)
    end
    parole(m, pirate, "released")
  end
end

---Counts damage that the player has done to a pirate that has surrendered. Past a stray shot or two, word gets round.
---@param m Parley
---@param pirate Pirate
---@param damage number
function captives.hurt(m, pirate, damage)
  if world.time < pirate.surrendered_at + GRACE then
    return
  end
  pirate.shot = pirate.shot + damage
  if pirate.shot <= FORGIVEN then
    return
  end
  pirate.surrendered_at, pirate.paroled, m.infamous_until = nil, nil, world.time + INFAMY
  pirate.ship:set({ invulnerable = false })
  gangs.of(m, pirate).scared_until = nil
  gangs.set_stance(m, pirate, "fight")
  if pirate.gang ~= "none" then
    world.add_standing(pirate.gang, DISGRACE)
  end
  pirate.ship:say(lines.pick("betrayed"))
  player.tell(tr("You fired on a ship that had surrendered. For a while, pirates will fight you to the end."), true)
  world.news(tr("Tug fires on white flag"), tr("Pirates say that they are shocked, and had thought better of people."))
end

return captives
