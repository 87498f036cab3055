-- Stray barges are brought up to the tail of a string that cannot stop, so the berth is moving.
local chapters = require("chapters")
local scenes = require("encounter_scenes")

local SPEED = 12 -- m/s
local GAP = 110 -- m between barges
local REACH, GENTLE = 170, 15 -- m from the last barge, and m/s against it, at which a coupling takes
local STRAYS = { { 420, -200 }, { 330, 260 }, { 560, -420 } }

---@param m table
---@param name string
---@param pos Vector
---@param speed number
---@return Ship
local function add_barge(m, name, pos, speed)
  local barge = scenes.spawn(m, { based_on = "dumb_barge", name = name, armour = 3000 }, pos,
    { vel = scenes.way(m, speed, 0) })
  m.loads[#m.loads + 1] = barge
  return barge
end

---@param m table
local function break_string(m)
  scenes.begin(m, 3000, tr("the barge lane"))
  m.loads, m.strays = {}, {}
  m.trader = scenes.spawn(m, { based_on = "mule", name = tr_noop("Purl One") }, scenes.at(m, 800 + 2 * GAP, 0),
    { vel = scenes.way(m, SPEED, 0), assist = "off" })
  m.tail, m.string = m.trader, { m.trader }
  for place = 1, 0, -1 do
    local barge = add_barge(m, tr_noop("Wool barge"), scenes.at(m, 800 + place * GAP, 0), SPEED)
    world.tether(m.tail, barge, { hulls = true })
    m.tail, m.string[#m.string + 1] = barge, barge
  end
  for i, place in ipairs(STRAYS) do
    m.strays[i] = add_barge(m, tr_noop("Stray barge"), scenes.at(m, place[1], place[2]), SPEED - 3)
  end
end

---@param m table
---@param index integer
local function couple(m, index)
  local barge = table.remove(m.strays, index)
  for _, line in ipairs(barge.tethers) do
    line:cut()
  end
  world.tether(m.tail, barge, { hulls = true, solid = false })
  world.effect("ring", barge, { size = 90 })
  m.tail, m.string[#m.string + 1] = barge, barge
  if #m.strays > 0 then
    m.trader:say(#m.strays > 1 and tr("That's one picked up. The next goes on behind it.") or tr("One to go."))
  else
    scenes.farewell(m.trader, tr("All five. I must look round more. I'd been talking to those for an hour."))
    mission.finish()
  end
end

---@param m table
local function shepherd(m)
  -- The string is kept to its course, so that a knock does not scatter what the player is aiming at.
  for _, ship in ipairs(m.string) do
    ship:push((scenes.way(m, SPEED, 0) - ship.vel) * (0.2 * ship.mass), nil, chapters.TICK)
  end
  -- The HUD's pointer leads to this marked point.
  m.lead = m.tail.pos + scenes.way(m, -GAP, 0)
  mission.objective(tr("Hook a stray barge, and bring it to the tail of the string. Strays: {}", #m.strays))
  for i, barge in ipairs(m.strays) do
    local gap, speed = barge:distance(m.tail), (barge.vel - m.tail.vel):length()
    if gap < REACH and speed < GENTLE then
      couple(m, i)
      return
    elseif barge == player.loads[1] then
      mission.objective(tr("Bring it within {} m of the last barge, at under {} m/s against it. Now {} m, and {} m/s",
        REACH, GENTLE, gap // 10 * 10, chapters.round(speed)))
    end
  end
end

return scenes.mission("dropped_stitch", "trader", 3000, {
  title = "Dropped stitches",
  text = "I've dropped three barges of wool, and if I stop, the rest will run into me. Bring each up to the tail of \z
    the string and match my speed. The couplings will do the rest.",
  deadline = 360,
  standing = { traders = 2 },
  objects = { "dumb_barge" },
  stages = {
    { id = "couple", objective = "Bring the stray barges to the tail of the string", mark = { "m.strays", "m.lead" },
      start = break_string, tick = shepherd },
  },
})
