-- The job board: what it offers, every kind of job played several times in a Dray, and the ways that they go wrong.
-- It prints what each kind pays for a minute at the keyboard, counted as scripts/figures/earnings.lua does.
local autoplay = require("autoplay")

local KINDS = {
  "bounty", "cargo", "convoy", "mooring", "ore_haul", "passengers", "rescue", "salvage_race", "stray", "volatile",
}
-- These need a pilot's hands, and are played by craft.lua.
local HAND_KINDS = { "barges", "cutting", "extraction", "lift", "tumbler" }
local DRAWS = 3
local STEP = 0.25 -- s, as autoplay's
local TIME_IN_PORT = 30 -- s
local LEAST_RATE, MOST_RATE, MOST_FOR_A_FIGHT = 900, 2600, 4000 -- cr a minute
-- Between them, these ports offer every kind.
local ROUND = { "haven", "verge_station", "plumb_yard", "old_hollow", "long_slip", "cinder_works", "sluice" }

local function jobs_here()
  local jobs = {}
  for _, offer in ipairs(player.offers) do
    if offer.id:find("^job_") then jobs[#jobs + 1] = offer end
  end
  return jobs
end

local function first(list, suits)
  for _, item in ipairs(list) do
    if suits(item) then return item end
  end
end

local function suits_a_dray(offer) return not offer.refusal and not offer.text:find("more than a tug") end

local function of_kind(kind)
  return function(offer) return offer.id == "job_" .. kind and suits_a_dray(offer) end
end

local function wait_until(what, seconds, done)
  local give_up = sim.time + seconds
  while not done() do
    assert(sim.time < give_up, "gave up waiting for " .. what)
    for _ = 1, 100 do
      if player.talk then player.answer() end
    end
    assert(not player.talk, "the conversations never ended")
    sim.wait(STEP)
  end
end

local function go_to(port) wait_until(port, 1500, function() return autoplay.head_for(port) end) end

local stop = 0

local function next_port()
  stop = stop % #ROUND + 1
  go_to(ROUND[stop])
end

local function find_offer(suits)
  for _ = 1, 60 do
    local offer = player.port and first(jobs_here(), suits)
    if offer then return offer end
    next_port()
  end
  error("no such job was offered")
end

---- What the boards show. This is a survey, so it alone goes from port to port without flying.

local function check_offer(offer)
  local m = offer.m
  assert(#offer.title <= 34 and #offer.text <= 280, offer.title .. " is too long")
  assert(offer.reward >= 500, offer.title .. " pays too little")
  assert(not (m.port and world.port(m.port).closed), offer.title .. " goes to a closed port")
end

local function survey()
  local boards, usual, refused, offered = 0, 0, {}, {}
  for _, id in ipairs(world.ids("ports")) do
    if not world.port(id).closed then
      assert(player.teleport(id))
      local jobs = jobs_here()
      boards, usual = boards + 1, usual + (#jobs >= 4 and #jobs <= 10 and 1 or 0)
      for _, offer in ipairs(jobs) do
        check_offer(offer)
        offered[offer.id] = true
        refused[offer.refusal and offer.refusal:match("hold has") or offer.refusal and "tank" or "none"] = true
      end
    end
  end
  return usual / boards, offered, refused
end

assert(game.new())
local usual, offered, refused = survey()
assert(usual >= 0.75, "too few boards have 4 to 10 jobs: " .. usual)
assert(refused["hold has"] and refused.tank, "some jobs should need a bigger hold, and some a bigger tug")
for _, kind in ipairs(KINDS) do assert(offered["job_" .. kind], "no board has a " .. kind) end
for _, kind in ipairs(HAND_KINDS) do assert(offered["job_" .. kind], "no board has a " .. kind) end

world.add_standing("compact", -100)
world.add_standing("salvors", -100)
assert(world.port("cinder_works").closed and world.port("vane_yard").closed)
survey()

for _ = 1, 20 do
  assert(player.teleport("tern") and player.teleport("haven"))
  assert(first(jobs_here(), of_kind("stray")), "Haven has no easy tow")
  assert(first(jobs_here(), of_kind("passengers")).jumps == 1, "Haven has no easy run")
end

---- Playing

local function compression()
  local ship = player.ship
  if not player.autopilot or ship:nearest({ attitude = "hostile", disabled = false, range = 1500 }) then return 1 end
  return ship.arriving and 2 or 4
end

-- Stands and fights while raiders are near, and goes back for stragglers.
local function guard_convoy(mission)
  local ship = player.ship
  local raider = first(mission.m.attackers or {}, function(one)
    return not one.disabled and ship:distance(one) < 1200
  end)
  local straggler = first(mission.goal.ships, function(ward)
    return ward.disabled or ward.system ~= world.system or ship:distance(ward) > 1800
  end)
  if player.port == mission.m.port then
    player.takeoff()
  elseif player.port or ship.arriving or not (raider or straggler) then
    autoplay.drive(mission)
  elseif raider then
    ship:attack(raider)
  elseif autoplay.fly_in(straggler.system) then
    ship:follow(straggler)
  end
end

-- Returns the outcome, and the seconds at the keyboard.
local function play(offer, saving)
  local seconds = TIME_IN_PORT
  local function drive(mission)
    assert(#mission.objective < 70 and #mission.markers > 0, "poor guidance: " .. mission.objective)
    local driver = offer.id == "job_convoy" and guard_convoy or autoplay.drive
    driver(mission)
    seconds = seconds + STEP / compression()
  end
  local done_before = player.times_done(offer.id)
  assert(player.accept(offer))
  local done, why = autoplay.play(offer.id, { saving = saving, drivers = { drive, drive } })
  assert(done, ("%s: %s"):format(offer.title, why))
  assert(player.times_done(offer.id) == done_before + 1)
  return ("%d %s"):format(player.credits, sim.hash()), seconds
end

local function check_abort(offer)
  local credits, room = player.credits, player.ship.room
  assert(player.accept(offer))
  local m = autoplay.find(offer.id).m
  local ships = m.convoy or { m.load or m.outlaw, m.rival }
  assert(#ships > 0 or player.ship.room < room, "it brought nothing to take away")
  assert(player.abort(offer.id))
  assert(not autoplay.find(offer.id) and player.credits == credits and player.ship.room == room)
  assert(not first(ships, function(ship) return ship.alive end), offer.title .. " left a ship behind")
end

-- The first of each kind is also given up, and played with a save at every stage. Its start is kept under its id.
local function check_first(offer)
  assert(game.save(offer.id) and game.load(offer.id))
  check_abort(offer)
  assert(game.load(offer.id))
  local outcome = play(offer, true)
  assert(game.load(offer.id))
  return outcome
end

-- Fuel and repairs are counted against the job that made them needful.
local function refit()
  if not player.port then go_to(world.chart(world.system).ports[1]) end
  player.refuel()
  player.repair()
end

assert(game.new())
local books, firsts = {}, {}
for _, kind in ipairs(KINDS) do books["job_" .. kind] = { count = 0, credits = 0, seconds = 0 } end

for _ = 1, DRAWS * #KINDS do
  local offer = find_offer(function(one) return suits_a_dray(one) and books[one.id] and books[one.id].count < DRAWS end)
  refit()
  local book, credits = books[offer.id], player.credits
  local with_saves = book.count == 0 and check_first(offer)
  local outcome, seconds = play(offer, false)
  assert(not with_saves or with_saves == outcome, offer.title .. " ended differently with saves")
  local receipt = player.receipt
  local paid = receipt and receipt.title == offer.title and receipt.paid or offer.reward
  assert(player.credits >= credits + paid)
  refit()
  firsts[offer.id] = firsts[offer.id] or offer
  book.count, book.seconds = book.count + 1, book.seconds + seconds
  -- These are the base rates. What a pilot's hands add to them is measured by scripts/figures/craft.lua.
  book.credits = book.credits + player.credits - credits - math.max(paid - offer.reward, 0)
end

print("| Job | Pay, less fuel and repairs | Seconds | A minute |\n|---|---|---|---|")
for _, kind in ipairs(KINDS) do
  local book = books["job_" .. kind]
  local rate = book.credits * 60 / book.seconds
  print(("| %s | %.0f | %.0f | %.0f |"):format(kind, book.credits / DRAWS, book.seconds / DRAWS, rate))
  local most = (kind == "bounty" or kind == "convoy") and MOST_FOR_A_FIGHT or MOST_RATE
  assert(rate > LEAST_RATE and rate < most, kind .. " pays too much or too little")
end

---- What goes wrong

local function begin_again(id)
  assert(game.load(id) and player.accept(firsts[id]))
  return autoplay.find(id).m
end

local function failed(id) assert(player.mission(id) == "failed", id .. " should have failed") end

local function over(id) return function() return not autoplay.find(id) end end

do -- A pilot who dawdles loses the race to a tug that really tows.
  local m = begin_again("job_salvage_race")
  assert(player.takeoff())
  wait_until("Vane's line", 60, function() return #m.load.tethers > 0 end)
  assert(m.load.tethers[1].a == m.rival and game.save("behind"))
  wait_until("Vane to leave", 200, over("job_salvage_race"))
  failed("job_salvage_race")
  assert(not m.load.alive and not m.rival.alive)

  -- It can still be won, by hooking the wreck as well and hanging on.
  assert(game.load("behind"))
  wait_until("a second line", 100, function() return autoplay.hook(m.load) end)
  assert(autoplay.play("job_salvage_race"))
end

do -- Rough flying sets a tank off, but only after both warnings and the fuse.
  local m = begin_again("job_volatile")
  wait_until("the line", 60, function() return autoplay.hook(m.load) end)
  -- It starts clear of the site's rocks, and on a line that no snatch can part.
  assert(player.ship:let_go() and player.ship:place({ pos = { 0, 60000 }, vel = { 0, 0 }, heading = 0 }))
  assert(m.load:place({ pos = { -180, 60000 }, vel = { 0, 0 } }))
  world.tether(player.ship, m.load)
  local start, heard = sim.time, {}
  local function thrash()
    player.ship:control({ thrust = 1, turn = (sim.time - start) % 4 < 1.5 and 1 or 0 })
    local word = player.message:match("groaning") or player.message:match("screaming") or "other"
    heard[word] = heard[word] or sim.time
  end
  wait_until("the scream", 60, function() return thrash() or heard.screaming end)
  assert(heard.groaning < heard.screaming and game.save("screaming"))
  wait_until("the bang", 60, function() return thrash() or not autoplay.find("job_volatile") end)
  failed("job_volatile")
  sim.tick() -- A ship that a handler destroys is taken away on the next tick.
  assert(sim.time - heard.screaming > 4 and not m.load.alive and player.ship.alive and player.ship.health < 1)

  -- Heeding the warning saves it.
  assert(game.load("screaming") and player.ship:let_go())
  player.ship:hold()
  sim.wait(8)
  assert(m.load.alive and autoplay.find("job_volatile").m.pressure < 100)
end

do -- An outlaw stops when beaten, and is worth nothing dead.
  local m = begin_again("job_bounty")
  wait_until("the fight", 400, function()
    return m.outlaw.disabled or autoplay.drive(autoplay.find("job_bounty"))
  end)
  sim.wait(8)
  assert(m.outlaw.vel.x ^ 2 + m.outlaw.vel.y ^ 2 <= 15 ^ 2)
  player.ship:hold()
  player.ship:attack(m.outlaw)
  wait_until("the wreck", 60, over("job_bounty"))
  failed("job_bounty")
  assert(not m.outlaw.alive)
end

do -- A load that is too heavy for a Dray is work for a Bollard.
  local function heavy(offer) return offer.m.pos and (offer.m.hull.mass or 0) > 2500 end
  assert(not player.accept(find_offer(heavy)))
  go_to("haven")
  assert(player.pay(300000) and player.buy_ship("bollard", { trade_in = true }))
  play(find_offer(heavy), false)
end

print("jobs: ok")
