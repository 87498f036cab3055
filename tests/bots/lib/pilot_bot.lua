-- Plays the real game at random through the player's commands, and checks what must always hold. The seed is the run's.
local autoplay = require("autoplay")
local ledger = require("ledger")

local bot = {}

local STEP = 0.25 -- s
local RESCUE = 0.1 -- From the rules.
local counts = {}
local played = 0 -- s. Unlike the game's own clock, it does not go back at a load.

local function count(what) counts[what] = (counts[what] or 0) + 1 end

local function pick(list) return list[math.random(math.max(#list, 1))] end

local function is_finite(number) return number == number and math.abs(number) < math.huge end

local function check_ship(ship)
  local pos, vel = ship.pos, ship.vel
  for _, number in ipairs({ pos.x, pos.y, vel.x, vel.y, ship.heading, ship.mass, ship.armour, ship.shield }) do
    assert(is_finite(number), ship.name .. " has a figure that is not finite")
  end
  assert(math.min(ship.armour, ship.shield, ship.fuel, ship.energy) >= 0, ship.name .. " has less than none")
  assert(ship.kind ~= "ship" or ship.room >= 0, ship.name .. " has more cargo than hold")
  for _, line in ipairs(ship.tethers) do
    assert(is_finite(line.tension) and is_finite(line.length), "a line is not finite")
  end
end

local function check(everyone)
  check_ship(player.ship)
  for _, ship in ipairs(everyone and player.ship:nearby({ range = 1e6, most = 100 }) or {}) do
    check_ship(ship)
  end
  assert(player.credits >= 0)
  for _, mission in ipairs(player.missions) do
    assert(mission.state == "active", ("%s is stuck: %s"):format(mission.id, mission.fault))
  end
end

-- Sends a command. One that is refused must change no money.
local function act(heading, least, most, command, ...)
  local done = command(...)
  ledger.settle(heading, done and least or 0, done and most or 0)
  count(done and heading or "refusals")
  return done
end

local function answer_talk()
  for _ = 1, 1000 do
    if not player.talk then
      return
    end
    local choice = math.random(math.max(#player.talk.choices, 1))
    -- An answer must cost what it says that it does.
    local price = tonumber((player.talk.choices[choice] or ""):match("%((%d+) cr%)") or 0)
    act("answers", -price, -price, player.answer, choice)
  end
  error("a conversation would not end: " .. player.message)
end

-- Lets time pass until `step` returns true. Returns whether it did so in time, with the ship still there.
local function persist(seconds, step)
  for i = 1, seconds / STEP do
    answer_talk()
    if not player.ship.alive then
      return false
    end
    local done = step()
    ledger.settle()
    if done then
      return true
    end
    sim.wait(STEP)
    played = played + STEP
    ledger.settle()
    check(i % 20 == 1)
  end
  return false
end

local function ports_near()
  local jumps, near = world.jumps(world.system), {}
  for _, id in ipairs(world.ids("ports")) do
    local port = world.port(id)
    if not port.closed and (jumps[port.system] or math.huge) <= 1 then
      near[#near + 1] = id
    end
  end
  return near
end

local function land()
  local port = pick(ports_near())
  local function head_for_port()
    if player.port then
      act("upkeep", -math.huge, 0, player.refuel)
    end
    return autoplay.head_for(port)
  end
  if port and persist(400, head_for_port) or player.port or not player.ship.alive then
    return
  end
  local fee = math.ceil(player.credits * RESCUE)
  act("rescues", -fee, -fee, player.rescue)
end

local function trade(goods, tonnes)
  local quote = world.quote(player.port, goods, tonnes)
  act("trades", quote, quote, tonnes > 0 and player.buy or player.sell, goods, math.abs(tonnes))
end

local function shop(port)
  local ANY = math.huge
  if math.random() < 0.4 then
    act("refits", -ANY, ANY, player.fit, math.random(8), math.random() < 0.9 and pick(port.outfits) or nil)
  end
  if #port.ships > 0 and math.random() < 0.2 then
    act("ships", -ANY, ANY, player.buy_ship, pick(port.ships), { trade_in = math.random() < 0.5 })
  end
  if #player.hangar > 0 and math.random() < 0.3 then
    act("switches", 0, 0, player.switch_ship, math.random(#player.hangar))
    act("ships", 0, ANY, player.sell_ship, 1)
  end
  if #port.escorts > 0 and math.random() < 0.2 then
    act("hires", -ANY, 0, player.hire, pick(port.escorts))
  elseif #player.escorts > 0 and math.random() < 0.3 then
    act("dismissals", 0, 0, player.dismiss, pick(player.escorts))
  end
end

local function do_business()
  local port = world.port(player.port)
  for _, load in ipairs(player.towed) do
    local _ = math.random() < 0.2 and act("restorations", -math.huge, 0, player.restore, load)
      or act("salvage", 0, math.huge, player.sell_salvage, load)
  end
  for goods, tonnes in pairs(player.cargo) do
    trade(goods, -tonnes)
  end
  act("upkeep", -math.huge, 0, player.refuel)
  act("upkeep", -math.huge, 0, player.repair)
  shop(port)
  for _ = 1, 3 do
    trade(pick(world.ids("commodities")), math.random(1 + player.ship.room // 3))
  end
end

-- A mission that cannot be finished must still let go.
local function work_on(number)
  local function find()
    for _, mission in ipairs(player.missions) do
      if mission.number == number then
        return mission
      end
    end
  end
  local ended = persist(900, function()
    local mission = find()
    if mission and player.port then
      act("upkeep", -math.huge, 0, player.refuel)
    end
    mission = find()
    for goods, tonnes in pairs(mission and player.port and mission.goal.cargo or {}) do
      if player.cargo[goods] < tonnes then
        trade(goods, tonnes - player.cargo[goods])
      end
    end
    return not find() or autoplay.drive(find())
  end)
  if not ended and player.ship.alive and find() then
    assert(act("aborts", 0, 0, player.abort, find()), "a mission would not be given up")
    answer_talk()
    assert(not find(), "a mission outlived being given up")
  end
end

local function take_job()
  local offer = pick(player.offers)
  if offer and act("jobs", 0, 0, player.accept, offer) then
    work_on(offer.number)
  end
end

local function with_nearest(filter, heading, seconds, step)
  act("takeoffs", 0, 0, player.takeoff)
  local other = player.ship:nearest(filter)
  if other then
    count(heading)
    persist(seconds, function() return not other.alive or step(other) end)
  end
  land()
end

local function fight()
  -- Now and then it picks on someone, which is how it comes to die.
  local filter = { kind = "ship", disabled = false, attitude = math.random() < 0.8 and "hostile" or nil, range = 1e5 }
  with_nearest(filter, "fights", 90, function(other)
    local _ = other.disabled and player.ship:board(other) or player.ship:attack(other)
  end)
end

local function tow()
  with_nearest({ kind = pick({ "wreck", "wreck", "rock" }), range = 1e5 }, "tows", 120, autoplay.hook)
end

local function joyride()
  act("takeoffs", 0, 0, player.takeoff)
  player.ship:set_assist(pick({ "stabilized", "drift", "match", "off" }))
  persist(30, function()
    local function axis() return math.random(-1, 1) end
    player.ship:control({ thrust = axis(), strafe = axis(), turn = axis(), winch = axis(), fire = axis() > 0 })
    local _ = math.random() < 0.1 and player.ship:harpoon() or player.order_escorts(pick({ "guard", "attack", "hold" }))
  end)
  player.ship:set_assist("stabilized")
end

local function save_and_load()
  local before = sim.hash()
  game.save("bot")
  game.load("bot")
  assert(sim.hash() == before, "loading changed the game")
  count("saves")
end

local ACTIVITIES = { take_job, take_job, take_job, land, land, fight, tow, tow, joyride, save_and_load }

local function report()
  local parts = {}
  for what, times in pairs(counts) do
    parts[#parts + 1] = what .. "=" .. times
  end
  for heading, amount in pairs(ledger.totals) do
    parts[#parts + 1] = amount ~= 0 and ("[%s %+d cr]"):format(heading, amount) or nil
  end
  return table.concat(parts, " ")
end

-- Plays for so many hours of game time. `each_hour` is called as each passes.
function bot.play(hours, each_hour)
  game.new({ pilot = "Bot", danger = true })
  -- Half of the pilots start rich, or none would get as far as a large ship.
  player.pay(math.random(0, 1) * 3000000)
  ledger.open()
  game.save("bot")
  local hour = 1
  while played < hours * 3600 do
    answer_talk()
    if player.port then
      do_business()
    end
    local mission = math.random() < 0.3 and pick(player.missions)
    if mission then
      work_on(mission.number)
    else
      pick(ACTIVITIES)()
    end
    if not player.ship.alive then
      count("deaths")
      -- Its own last save may be of a ship that was already doomed.
      game.load(math.random() < 0.5 and "bot" or "Bot (in port)")
      ledger.open()
    end
    if each_hour and played >= hour * 3600 then
      each_hour(hour)
      hour = hour + 1
    end
  end
  print(("bot: ok hours=%.2f %s"):format(played / 3600, report()))
end

return bot
