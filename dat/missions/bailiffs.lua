-- Sends a bailiff and an escort after a player who has a warrant out. It runs only while there is one.
local warrants = require("warrants")

local FIRST_LOOK, LOOK_AGAIN = 6, 15 -- s after taking off or arriving, and between later looks
local AFTER_ESCAPE, AFTER_VISIT = 120, 600 -- s before they come again
local APPEARS_AT, HAILS_AT, LOSES_AT = 1900, 1500, 5000 -- m from the player
local LONGEST_APPROACH = 10 -- s, after which they hail from wherever they are
local REFUSAL_COSTS, BEATING_COSTS = 0.1, 0.25 -- Shares of the debt.
local MOST_ESCORTS = 3

-- They carry nothing but ion weapons, which cannot harm armour.
local TUG_OUTFITS = { "ion_turret", "fleet_harpoon", "geared_winch" }
local ESCORT_OUTFITS = { "ion_gun", "afterburner" }

---@class Bailiffs
---@field due number The earliest time for the next visit.
---@field visit? { faction: string, ships: Ship[], since: number, stance: "coming"|"hailing"|"fight" }

---@param m Bailiffs
---@param pause number Seconds until they may come again.
local function withdraw(m, pause)
  for _, ship in ipairs(m.visit and m.visit.ships or {}) do
    ship:set({ hostile = false, friendly = false })
    if ship.disabled then
      mission.release(ship)
    elseif player.port or ship.system ~= world.system then
      world.remove(ship)
    else
      ship:jump()
    end
  end
  m.due, m.visit = m.visit and world.time + pause or m.due, nil
end

---Bailiffs keep out of a fight, and out of another mission's scene.
---@return boolean
local function is_bad_moment()
  local ship = world.player
  if not ship or ship.arriving or ship.disabled then
    return true
  end
  for _, other in ipairs(ship:nearby({ kind = "ship", disabled = false, most = 40 })) do
    local is_threat = other.armed and other:attitude(ship) == "hostile" and ship:distance(other) < HAILS_AT
    if is_threat or (other.reserved and other.leader ~= ship) then
      return true
    end
  end
  return false
end

---They appear ahead and to one side, where a tug under way will meet them and not hit them.
---@param m Bailiffs
---@param warrant Warrant
local function send(m, warrant)
  local ship, ships = player.ship, {}
  local ahead = vec(1, 0):rotated((ship.vel:length() > 1 and ship.vel:angle() or ship.heading) + 20)
  for place = 0, math.min(warrant.thefts, MOST_ESCORTS) do
    local pos = ship.pos + ahead * APPEARS_AT + ahead:rotated(90) * (150 * place)
    local other = world.spawn(place == 0 and "capstan" or "shrike", {
      faction = warrant.faction, pos = pos, heading = ahead:angle() + 180,
      outfits = place == 0 and TUG_OUTFITS or ESCORT_OUTFITS,
    })
    -- A faction that is already the player's enemy would otherwise open fire before the hail.
    other:set({
      name = place == 0 and tr("Bailiff") or tr("Bailiff's escort"), friendly = other:attitude(ship) == "hostile",
    })
    other:follow(ship, { 400, 150 * place + 200 })
    world.effect("flash", other, { size = 120 })
    ships[place + 1] = other
  end
  ships[1]:say(tr("Bailiff. Please stay where you are. It saves everybody's fuel."))
  m.visit = { faction = warrant.faction, ships = ships, since = world.time, stance = "coming" }
end

---@param m Bailiffs
local function hail(m)
  local visit = assert(m.visit)
  local warrant = assert(warrants.of(visit.faction))
  local sum = warrants.affordable(warrant)
  local offer = sum == warrant.debt and tr("Pay {} cr.", sum) or sum > 0 and tr("Pay {} cr on account.", sum)
    or tr("Show them the empty cash box.")
  visit.stance = visit.stance == "fight" and "fight" or "hailing"
  mission.say({ {
    name = tr("Bailiff"),
    control = tr("You owe {} {} cr for the {}. Pay what you can, or we shall switch your ship off and take it, with \z
      a tenth on top. Nobody gets hurt. The dead are very slow payers.", warrant.name, warrant.debt, warrant.ship),
  } }, { { id = "pay", text = offer }, { id = "refuse", text = tr("Refuse, and fight or run.") } })
end

---@param m Bailiffs
local function start_fight(m)
  local visit = assert(m.visit)
  if visit.stance == "fight" then
    return
  end
  visit.stance = "fight"
  warrants.add_costs(visit.faction, REFUSAL_COSTS)
  visit.ships[1]:say(tr("Ion guns, then. Hail me when you would like it to stop."))
  for _, ship in ipairs(visit.ships) do
    ship:set({ friendly = false, hostile = true })
    ship:attack(player.ship, { spare = true })
  end
end

---@param m Bailiffs
local function take_debt(m)
  local faction = assert(m.visit).faction
  local sum, rest = warrants.collect(faction), warrants.of(faction)
  if rest then
    player.tell(tr("The bailiff took {} cr, and will be back for the other {} cr.", sum, rest.debt), true)
  else
    player.tell(tr("The bailiff took {} cr, and left a receipt. The warrant is withdrawn.", sum), true)
  end
  withdraw(m, AFTER_VISIT)
end

---@param m Bailiffs
local function follow_visit(m)
  local visit = assert(m.visit)
  local gap = visit.ships[1]:distance(player.ship)
  if gap > LOSES_AT or not warrants.stands(visit.faction) then
    withdraw(m, AFTER_ESCAPE)
  elseif visit.stance == "coming" and (gap < HAILS_AT or world.time > visit.since + LONGEST_APPROACH) then
    hail(m)
  end
end

---@param m Bailiffs
local function look(m)
  if m.visit then
    follow_visit(m)
  elseif not campaign.warrants then
    mission.finish()
    return
  elseif world.time >= m.due and not is_bad_moment() then
    local warrant = warrants.good_in(world.system)
    if warrant then
      send(m, warrant)
    end
  end
  mission.timer(m.visit and 1 or LOOK_AGAIN, "look")
end

---@param m Bailiffs
local function start_looking(m)
  withdraw(m, AFTER_ESCAPE)
  mission.cancel("look")
  mission.timer(FIRST_LOOK, "look")
end

---@param m Bailiffs
---@param e Event
local function on_knocked_out(m, e)
  local visit = m.visit
  if visit and e.ship == visit.ships[1] then
    if visit.stance == "fight" then
      warrants.add_costs(visit.faction, BEATING_COSTS)
      player.tell("The bailiff is out of action. The repairs have been added to your warrant.", true)
    end
    withdraw(m, AFTER_VISIT)
  elseif visit and visit.stance == "fight" and e.ship == player.ship and e.ship.alive then
    take_debt(m)
  end
end

---@param m Bailiffs
---@param ship Ship
---@return boolean
local function is_visitor(m, ship)
  for _, other in ipairs(m.visit and m.visit.ships or {}) do
    if other == ship then
      return true
    end
  end
  return false
end

---@param m Bailiffs
---@param e Event
local function on_answer(m, e)
  if m.visit then
    (e.choice == "pay" and take_debt or start_fight)(m)
  end
end

---@param m Bailiffs
---@param e Event
local function on_hail(m, e)
  if is_visitor(m, e.ship) and warrants.stands(assert(m.visit).faction) then
    hail(m)
  end
end

---@param m Bailiffs
local function go_away(m)
  withdraw(m, AFTER_ESCAPE)
end

---@type MissionFile
return {
  title = "Bailiffs",
  quiet = true,
  unlisted = true,
  offer = { at = "auto", danger = true, repeatable = true, when = function() return campaign.warrants ~= nil end },
  setup = function(m) m.due = 0 end,
  stages = { { start = start_looking, timers = { look = look } } },
  on = {
    takeoff = start_looking,
    enter = start_looking,
    land = go_away,
    leave = go_away,
    abort = go_away,
    hail = on_hail,
    answer = on_answer,
    disabled = on_knocked_out,
    destroyed = on_knocked_out,
  },
}
