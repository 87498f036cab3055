-- An outlaw lies low in a system nearby. Disable the ship, and tow it here with its pilot alive.
local jobs = require("jobs")

local WAKING_RANGE = 1200 -- m
local STEP = 0.25 -- s between looks
local BRAKING, DRIFT = 0.85, 15 -- The share of its speed that a beaten ship keeps each step, and m/s at the end.

-- With the pay for the trip, `price` comes to more than a yard gives for the ship, or nobody would hand it in.
local TICK = {
  id = "tick", mass = 30, price = 1900, worn = { price = 30000, outfits = { "rivet_gun" } },
  advice = tr_noop("Flies a worn Tick with one gun, which a tug can beat."),
}
local HULLS = {
  TICK, TICK, TICK,
  { id = "shrike", mass = 60, price = 9600, advice = tr_noop("Flies a Shrike. Bring more than a tug.") },
  { id = "magpie", mass = 120, price = 12000, advice = tr_noop("Flies a Magpie. Bring more than a tug.") },
  { id = "jackdaw", mass = 380, price = 27000, advice = tr_noop("Flies a Jackdaw. Bring more than a tug. Much more.") },
}

local OUTLAWS = {
  { name = "Deacon Sprat", crime = tr_noop("sold the same lifeboat to nine ships"),
    cry = tr_noop("I have a receipt for everything!") },
  { name = "Polly Two-Lamps", crime = tr_noop("hung a false beacon and sold what hit it"),
    cry = tr_noop("Closer. It is quite safe.") },
  { name = "Little Osric", crime = tr_noop("cut a tow line with a family on the end"),
    cry = tr_noop("They were insured!") },
  { name = "Mrs Garnish", crime = tr_noop("left with a pension fund, and the cake"),
    cry = tr_noop("I earned that cake.") },
  { name = "Honest Wen", crime = tr_noop("watered the oxygen"), cry = tr_noop("Nobody complained for long.") },
  { name = "The Dentist", crime = tr_noop("takes the gold from wrecks, and does not wait"),
    cry = tr_noop("This may sting.") },
  { name = "Cousin Abel", crime = tr_noop("robbed the mail and answered some of it"),
    cry = tr_noop("Somebody had to write back!") },
  { name = "Nan Ferrule", crime = tr_noop("stole a dry dock, a piece at a time"),
    cry = tr_noop("A tug? They sent a tug?") },
}

---It has no side until it is found, so that no patrol does the player's work first.
---@param m table
local function wake(m)
  if not m.awake then
    m.awake = true
    m.outlaw:set_faction("wreckers")
    player.tell(tr("{}: {}", m.name, m.cry), true)
  end
end

---@param m table
local function hunt(m)
  local distance = m.outlaw:distance(player.ship)
  if distance < WAKING_RANGE and not player.ship.arriving then
    wake(m)
  end
  if m.awake and distance < math.huge and player.ship.disabled then
    m.outlaw:jump()
    mission.fail(tr("{} left you adrift, and got away.", m.name))
    return
  elseif m.awake and distance < math.huge and m.outlaw.order ~= "attack" then
    m.outlaw:attack(player.ship)
  end
  mission.timer(STEP, "hunt")
end

---A beaten fighter would otherwise coast away faster than a tug can fly.
---@param m table
local function brake(m)
  local vel = m.outlaw.vel
  if #m.outlaw.tethers == 0 and vel.x ^ 2 + vel.y ^ 2 > DRIFT ^ 2 then
    m.outlaw:place({ vel = { vel.x * BRAKING, vel.y * BRAKING } })
    mission.timer(STEP, "brake")
  end
end

---@type MissionFile
return {
  offer = { at = "board", repeatable = true, chance = 0.45, ports = { "city", "military", "frontier", "mine" } },
  standing = { guild = 1 },
  setup = function(m)
    local here, hull, outlaw = jobs.here(), jobs.pick(HULLS), jobs.pick(OUTLAWS)
    local chart, jumps = jobs.find_system(1, 2)
    if not chart or here.tags.den or not jobs.fears_wreckers(here) then
      return false
    end
    m.port, m.system, m.name, m.cry = here.id, chart.id, outlaw.name, outlaw.cry
    m.hull = { based_on = hull.id, name = outlaw.name, price = hull.worn and hull.worn.price }
    m.outfits = hull.worn and hull.worn.outfits
    m.pos = jobs.clear_spot(chart, { x = 0, y = 0 }, math.random(2800, 3400))
    local work = { system = chart.id, jumps = jumps, tow_jumps = jumps, load = hull.mass, by_hand = 30, premium = 0.8 }
    return jobs.terms(work, {
      title = tr("Wanted alive: {}", outlaw.name),
      text = tr("{} {}. Last seen in {}. {} Stop firing once it is disabled: nothing is paid for wreckage.",
        outlaw.name, outlaw.crime, chart.name, hull.advice),
      reward = hull.price,
    })
  end,
  stages = {
    {
      disable = "m.outlaw",
      system = "m.system",
      start = function(m)
        m.outlaw = world.spawn(m.hull, { system = m.system, pos = m.pos, outfits = m.outfits })
        mission.objective(tr("Disable {}, and then hold your fire", m.name))
        hunt(m)
      end,
      timers = { hunt = hunt },
      on = { attacked = function(m, e) if e.ship == m.outlaw then wake(m) end end },
    },
    {
      tow = "m.outlaw",
      to = "m.port",
      start = function(m)
        player.tell(tr("Hold your fire! {} gives up, and is putting the brakes on.", m.name), true)
        mission.objective(tr("Tow {} to {}", m.name, world.port(m.port).name))
        -- Patched up, so that one bump or stray shot on the way home does not end the job.
        m.outlaw:repair()
        m.outlaw:disable()
        brake(m)
      end,
      timers = { brake = brake },
    },
  },
  on = {
    destroyed = function(m, e) if e.ship == m.outlaw then mission.fail("The notice did say alive.") end end,
    abort = jobs.tidy,
  },
}
