-- Accounts for every credit. It works out for itself what the player's money should be, and fails at any other change.
local ledger = { totals = {} }

-- From the rules.
local WAGE = 0.001
local RELIEF = 1000

-- These choose sums of their own in their handlers.
local HANDLE_MONEY = { "wreckers_toll", "false_mayday", "stolen_trader", "tug_wager", "job_convoy" }

local balance, system, missions, receipts, day, skippers

local function book(heading, amount)
  ledger.totals[heading] = (ledger.totals[heading] or 0) + amount
  balance = balance + amount
end

local function note_state()
  system, missions, receipts = world.system, {}, player.receipt and player.receipt.number or 0
  day, skippers = world.date.days, player.skippers
  for _, list in ipairs({ player.missions, player.offers }) do
    for _, mission in ipairs(list) do
      missions[#missions + 1] = { facts = mission, done = player.times_done(mission.id) }
    end
  end
end

-- After a new game or a load.
function ledger.open()
  balance = player.credits
  note_state()
end

function ledger.copy()
  local copy = {}
  for heading, total in pairs(ledger.totals) do copy[heading] = total end
  return copy
end

-- After loading the save that was made when `totals` were copied.
function ledger.restore(totals)
  ledger.totals, ledger.landed = totals, player.port ~= nil
  ledger.open()
end

-- A mission that earns a receipt pays what the receipt's lines come to.
local function pay_for(mission)
  local receipt = player.receipt
  if not (receipt and receipt.number > receipts and receipt.title == mission.title) then
    return mission.reward
  end
  local sum = 0
  for _, line in ipairs(receipt.lines) do sum = sum + line.credits end
  assert(receipt.lines[1].credits == mission.reward, "the receipt does not start from the agreed fee")
  return sum
end

local function book_rewards()
  local still, paid, may_handle_money = {}, {}, false
  for _, mission in ipairs(player.missions) do
    still[mission.number] = true
  end
  for _, noted in ipairs(missions) do
    local id = noted.facts.id
    if not still[noted.facts.number] and player.times_done(id) > noted.done + (paid[id] or 0) then
      paid[id] = (paid[id] or 0) + 1
      book("rewards", pay_for(noted.facts))
    end
    for _, name in ipairs(HANDLE_MONEY) do
      may_handle_money = may_handle_money or id == name and noted.facts.state ~= "offered"
    end
  end
  return may_handle_money
end

local function book_crew_wages()
  for _, skipper in ipairs(skippers) do
    local wage = skipper.hull and world.def("characters", skipper.id).skipper.wage or 0
    if wage > 0 and world.date.days > day then book("skippers' wages", -wage * (world.date.days - day)) end
  end
end

-- The least and the most that a skipper gets for one load. Away, it is twice the mean price of what the tug can tow.
local function takings_of(skipper)
  local heaviest, total, count, dearest = world.def("ships", skipper.hull).thrust / 40, 0, 0, 0
  for id, number in pairs(world.def("systems", skipper.system).fields[skipper.field].objects) do
    local object = world.def("objects", id)
    if object.mass <= heaviest then
      total, count, dearest = total + number * object.price, count + number, math.max(dearest, object.price)
    end
  end
  local rate = 2 * world.def("characters", skipper.id).skipper.skill * (player.modules.yard_office and 1.5 or 1)
  local mean = math.floor(total / count * rate)
  -- A load that is taken in sight has its own condition and contents.
  if skipper.system == world.system then return 1, 6 * dearest * rate end
  return mean, mean
end

local function book_crew_loads()
  local paid = player.accounts.crew.income - (ledger.totals["skippers' loads"] or 0)
  for _, skipper in ipairs(paid > 0 and skippers or {}) do
    local least, most = table.unpack(skipper.system and { takings_of(skipper) } or { 1, 0 })
    if paid >= least and paid <= most then return book("skippers' loads", paid) end
  end
end

-- Whether anything has happened that `settle` should hear of.
function ledger.is_behind()
  return player.credits ~= balance or world.date.days ~= day or world.system ~= system
end

-- Books an action that should have changed the money by from `least` to `most`, and whatever else has happened since
-- the last call.
function ledger.settle(heading, least, most)
  local was_landed = ledger.landed
  ledger.landed = player.port ~= nil
  if world.system ~= system and not player.port then
    -- One that was left behind, or could not be paid, is gone.
    for _, escort in ipairs(player.escorts) do
      book("wages", -math.ceil(escort.price * WAGE))
    end
  end
  book_crew_wages()
  book_crew_loads()
  local may_handle_money = book_rewards()
  local rest = player.credits - balance
  if rest >= (least or 0) and rest <= (most or least or 0) then
    book(heading or "nothing", rest)
  elseif ledger.landed and not was_landed and rest > (least or 0) and rest <= (least or 0) + RELIEF then
    book("relief", rest)
  else
    assert(may_handle_money, ("%d cr is not accounted for, after %s: %s"):format(rest, heading, player.message))
    book("missions' own", rest)
  end
  note_state()
end

return ledger
