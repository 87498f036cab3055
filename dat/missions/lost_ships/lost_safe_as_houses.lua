local far = require("lost_far")
local lost_ships = require("lost_ships")

local RANGE, COVER = 1000, 48 -- m from the gun, and from her keel to the edge of her shelter
local RELOAD, WARNING, LAMED = 12, 5, 5 -- s
local MOST_HITS = 2

---@param m table
local function lay_out(m)
  m.facing, m.hits = 45, 0
  m.wreck, m.gun = far.put(m, "lost_safe_as_houses", 0, 0), far.put(m, "lost_safe_as_houses_gun", 250, 450, 200)
  for place = 0, 2 do
    far.put(m, "site_hull", 600 * place - 80, -350)
  end
  for place = 0, 1 do
    far.put(m, "site_hull", -400, 600 * place - 50, 90)
  end
  m.way_out = far.at(m, 1250, 0)
  far.ground(m, tr_noop("the gun's reach"), m.gun.pos, RANGE, 0.35)
end

---Where a shot at the player would strike her first, if it would.
---@param m table
---@return Vector?
local function shelter(m)
  local shot = player.ship.pos - m.gun.pos
  for along = -60, 60, 30 do
    local plate = m.wreck.pos + vec(along, 0):rotated(m.wreck.heading) - m.gun.pos
    local ahead = plate:dot(shot:unit())
    if ahead > 0 and ahead < shot:length() and (plate - shot:unit() * ahead):length() < COVER then
      return m.gun.pos + shot:unit() * (ahead - COVER / 2)
    end
  end
  return nil
end

---@param m table
---@param plate Vector?
local function fire(m, plate)
  local ship = player.ship
  world.effect("beam", m.gun, { to = plate or ship.pos, size = 160, colour = "#ffe0a0" })
  world.effect(plate and "sparks" or "explosion", plate or ship.pos, { size = 70 })
  world.sound("explosion", plate or ship.pos)
  if plate then
    return
  end
  m.hits = m.hits + 1
  ship:let_go()
  ship:damage(ship.shield + ship.armour / 5)
  ship:modify("old_gun", { multiply = { thrust = 0.4 }, seconds = LAMED })
  player.tell(tr("Hit, and the line is gone. That is {} of {}.", m.hits, MOST_HITS), true)
  if m.hits >= MOST_HITS then
    mission.fail("Two hits. The fort has ordered you out of range.")
  end
end

---@param m table
local function run(m)
  m.shot_at = m.shot_at or #m.wreck.tethers > 0 and world.time + WARNING + 2 or nil
  if m.wreck:distance(m.gun) > RANGE then
    mission.next()
  elseif m.shot_at and player.ship:distance(m.gun) > RANGE then
    m.shot_at = math.max(m.shot_at, world.time + WARNING)
    mission.objective("You are out of its range. Bring her out too")
  elseif m.shot_at then
    local left, plate = m.shot_at - world.time, shelter(m)
    m.gun:place({ heading = (player.ship.pos - m.gun.pos):angle() })
    if left <= 0 then
      m.shot_at = world.time + RELOAD
      fire(m, plate)
    elseif left < WARNING then
      world.effect("beam", m.gun, { to = plate or player.ship.pos, size = 25, colour = "#ff3020" })
      mission.objective(plate and tr("You are covered. Stay there: {} s", math.ceil(left))
        or tr("Get her between you and the gun: {} s", math.ceil(left)))
    else
      mission.objective(tr("Pull her along the wall to the marker. Next shot in {} s", math.ceil(left)))
    end
  end
end

---@type MissionFile
return lost_ships.mission({
  name = "The Safe as Houses",
  system = "sexton", pos = { -3500, -2900 }, port = "fort_merit", who = "control",
  reward = 8000, rank = "journeyman", load = 1400, pull = 30000,
  prize = "relic_vault_door",
  text = "A travelling vault lies under an old gun, which fires every twelve seconds at any tug that has touched \z
    her. Pull, duck behind her for the shot, and pull again.",
  rumour = {
    { name = "Lieutenant Prewitt",
      control = "I said that the old gun to the south-west was still live. I was told that it was not, and posted \z
        here, where I can see it. I was right, as it happens." },
    { name = "Lieutenant Prewitt",
      control = "A vault has come out under it. Touch her and it will fire at you every twelve seconds, but it \z
        cannot hurt her. Pull, and when the red beam comes, get her between you and the gun. You can \z
        stand one hit. I shall be right about that too." },
  },
  lay_out = lay_out,
  stages = far.stages("sexton", {
    {
      id = "run", objective = "Harpoon her from the side away from the gun", mark = { "m.wreck", "m.way_out" },
      tick = run,
    },
    { id = "home", tow = "m.wreck", to = "fort_merit" },
  }),
  log = {
    "The vault holds eleven thousand small savings books. The log is the cashier's.",
    "\"Out by fourpence. Have been through it three times. Shall not go home until I have found it.\"",
    "The fourpence is under the door, which has come off, and would make very good armour.",
  },
  endings = {
    none = {
      { name = "Lieutenant Prewitt",
        control = "He is presumably still looking. His daughter is our auditor. I said that it would be under \z
          something." },
    },
    home = {
      { name = "Mr Tranter, cashier",
        miner = "Under the door. Under the door! Then she balances. Would somebody tell me the way home? I shall \z
          want the door, if it's spare; there's the interest to keep somewhere." },
    },
    light = {
      { name = "Lieutenant Prewitt",
        control = "His daughter is our auditor, the one who found the million. She says that she has always felt \z
          there was something smaller." },
    },
  },
  claims = {
    {
      id = "keep", text = "Keep the door.",
      keep = true,
      talk = {
        { name = "Lieutenant Prewitt",
          control = "I said you would." },
      },
    },
    {
      id = "sell", text = "Sell it to the fort, for 10,000 cr.",
      pay = 10000, standing = { guild = 4 },
      talk = {
        { name = "Lieutenant Prewitt",
          control = "It will go on the side that faces the gun. I have been asking since I came." },
      },
      news = {
        tr_noop("Fort Merit armoured"),
        tr_noop("The Guild denies that there is anything for the new plate to stop. It has been hit twice."),
      },
    },
    {
      id = "owner", text = "Give it back to Mr Tranter.",
      endings = { "home" }, standing = { traders = 10 },
      talk = {
        { name = "Mr Tranter, cashier",
          miner = "I'll give you a receipt." },
      },
      news = {
        tr_noop("Savers paid"),
        tr_noop("Eleven thousand accounts have been made up with sixty years' interest. A boy who put in \z
          a shilling has \z
          bought a moon."),
      },
    },
    {
      id = "kin", text = "Give it to his daughter, with the fourpence.",
      endings = { "none", "light" }, pay = 3000, standing = { guild = 8 },
      talk = {
        "She enters the fourpence, rules two lines under it, and writes: Gone home.",
      },
      news = {
        tr_noop("Books closed"),
        tr_noop("The accounts of the Reach Provident have been passed, sixty years late and correct."),
      },
    },
  },
})
