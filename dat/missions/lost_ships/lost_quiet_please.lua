local chapters = require("chapters")
local far = require("lost_far")
local loads = require("loads")
local lost_ships = require("lost_ships")

local LOUD = 30 -- m/s
local GUARDS, GUARD_RING, GUARD_EARS = 5, 130, 450 -- The loose mines lie, and hear, this many m off.
local PICKETS, PICKET_RING, PICKET_EARS = 9, 520, 300 -- So do the moored ones.
local TRIGGER, GONE = 35, 2200 -- m from a hull, and from her to a drum that is replaced
local ARMS_IN = 10 -- s, for a pilot who arrives at speed
local MOST_BLASTS = 3
local LANE = -260 -- m to her side, where a drum passes through two gaps in the ring
local DRUM = { name = tr_noop("Empty drum"), kind = "pod", mass = 40, sprite = "gfx/objects/fuel_tank.svg" }

---@param m table
local function rack_drum(m)
  m.drum = far.put(m, DRUM, LANE, -1450, 90)
  m.drum:set({ invulnerable = true })
end

---@param m table
local function lay_out(m)
  m.facing, m.room, m.mines, m.blasts = -155, 700, {}, 0
  m.wreck = far.put(m, "lost_quiet_please", 0, 0, 10)
  for place = 1, GUARDS + PICKETS do
    local is_loose = place <= GUARDS
    local pos = is_loose and vec(GUARD_RING, 0):rotated(72 * place) or vec(PICKET_RING, 0):rotated(40 * place + 20)
    local ship = far.put(m, "lost_quiet_please_mine", pos.x, pos.y)
    ship:set({ invulnerable = true, name = is_loose and tr("Loose mine") or tr("Moored mine") })
    m.mines[place] = { ship = ship, is_loose = is_loose, home = ship.pos }
  end
  rack_drum(m)
  m.aim = far.at(m, LANE, 0)
  world.hard_place({ system = m.system, pos = m.pos, radius = PICKET_RING + PICKET_EARS, name = tr("the minefield") })
end

---@param m table
---@param mine table
---@return Ship? quarry The fastest thing that it hears.
local function listen(m, mine)
  local quarry, fastest = nil, LOUD
  for _, thing in ipairs({ player.ship, m.wreck, mine.is_loose and m.drum or nil }) do
    local ears = (mine.is_loose and GUARD_EARS or PICKET_EARS) * (thing == mine.quarry and 2 or 1)
    if thing.vel:length() > fastest and mine.ship:distance(thing) < ears then
      quarry, fastest = thing, thing.vel:length()
    end
  end
  return quarry
end

---@param m table
---@param mine table
local function hunt(m, mine)
  local ship, quarry = mine.ship, listen(m, mine)
  mine.quarry = quarry
  local wanted = mine.is_loose and vec(0, 0) or (mine.home - ship.pos) / 8
  if quarry then
    wanted = quarry.vel + (quarry.pos - ship.pos):unit() * 50
    world.effect("ring", ship, { size = 45, colour = "#ff5030" })
    if quarry == m.drum and ship:distance(m.wreck) < GUARD_RING then
      wanted = wanted + (ship.pos - m.wreck.pos):unit() * 50
    end
  end
  loads.drive(ship, (wanted - ship.vel) * 3, math.huge)
  for _, thing in ipairs({ player.ship, quarry ~= m.drum and m.wreck or m.drum }) do
    if ship.alive and ship:distance(thing) < thing.radius + TRIGGER then
      world.effect("explosion", ship.pos, { size = 70 })
      world.sound("explosion", ship.pos)
      world.remove(ship)
      if thing ~= m.drum then
        m.blasts = m.blasts + 1
        thing:damage(thing.shield + thing.armour / 5)
        player.tell(tr("A mine has gone off. That is {} of {}.", m.blasts, MOST_BLASTS), true)
      end
    end
  end
end

---@param m table
---@return integer guards The loose mines that are still about her.
local function sweep(m)
  local guards = 0
  m.armed_at = m.armed_at or world.time + ARMS_IN
  for _, mine in ipairs(m.mines) do
    if mine.ship.alive and world.time > m.armed_at then
      hunt(m, mine)
    end
    guards = guards + (mine.is_loose and mine.ship:distance(m.wreck) < GUARD_EARS and 1 or 0)
  end
  if m.blasts >= MOST_BLASTS then
    mission.fail("Three mines have gone off, and the rest are waking.")
  elseif m.wreck:distance(m.pos) > PICKET_RING + PICKET_EARS + 80 then
    mission.go("home")
  end
  return guards
end

---@param m table
local function lure(m)
  local guards = sweep(m)
  if guards == 0 then
    mission.next()
  elseif m.drum:distance(m.pos) > GONE and #m.drum.tethers == 0 then
    world.remove(m.drum)
    rack_drum(m)
    player.tell("There is another drum where the first one was.")
  end
  mission.objective(chapters.line_on(m.drum)
    and tr("Tow it at the marker at over 45 m/s, let go, and stop short: {} m/s", chapters.round(m.drum.vel:length()))
    or tr("Throw the drum past her, to draw off {} loose mines. Keep well outside the ring", guards))
end

---@param m table
local function creep(m)
  sweep(m)
  local speed = chapters.round(math.max(player.ship.vel:length(), m.wreck.vel:length()))
  mission.objective(chapters.line_on(m.wreck)
    and tr("Creep out, midway between two mines, at under {} m/s: {} m/s", LOUD, speed)
    or tr("Creep in between the mines at under {} m/s, and hook her: {} m/s", LOUD, speed))
end

---@type MissionFile
return lost_ships.mission({
  name = "The Quiet Please",
  system = "pall", pos = { 2200, 1500 }, port = "night_watch", who = "control",
  reward = 8500, rank = "journeyman", load = 450, pull = 28000,
  prize = "relic_desk_bell",
  text = "A library lies among mines that chase anything faster than 30 m/s. Throw a drum past her to draw off the \z
    loose ones, and creep in and out between the moored ones.",
  rumour = {
    { name = "The night operator",
      control = "You're through to Night Watch, and you're doing very well. There's a new voice, north-east, a \z
        library. I've told her help is on its way. I'd so like that to be true for once." },
    { name = "The night operator",
      control = "The mines go for anything over thirty metres a second. Tow a drum at the marker, fast, let go \z
        and stop short, and the loose ones will chase it. The moored ones won't, so creep past those. \z
        Nice and slow. I'm right here." },
  },
  lay_out = lay_out,
  stages = far.stages("pall", {
    {
      id = "lure", objective = "Throw the drum past her", mark = { "m.drum", "m.aim" }, tick = lure,
      start = function() player.tell("The mines will wake in 10 s. Stop, and go round them to the drum.", true) end,
    },
    { id = "creep", objective = "Creep in, and tow her out slowly", tick = creep },
    { id = "home", tow = "m.wreck", to = "night_watch" },
  }),
  log = {
    "The date stamp is still wet. The log is in the issue book.",
    "\"The Okell child has had Ships of the Reach out for five weeks. He has plainly lost it, and hides when I \z
      dock. Must tell him that I have written it off, and there is a sequel.\"",
    "On the desk is a bell, at which even guns fall silent.",
  },
  endings = {
    none = {
      { name = "The night operator",
        control = "There's a Mr Okell here, he does our boilers. He's gone very white, and he's gone to fetch \z
          something. You decide about the bell, there's no hurry." },
    },
    home = {
      { name = "Miss Quire",
        trader = "Mr Okell has returned it. He had it under the bed, and has not entered a library since. I have \z
          waived the fine and issued the sequel. My bell, if you have finished with it." },
    },
    light = {
      { name = "The night operator",
        control = "I read her name out on Tuesdays. There's a Mr Okell comes up to listen, with a book in a bag. \z
          I've just told him what she wrote. Give him a minute." },
    },
  },
  claims = {
    {
      id = "keep", text = "Keep the bell.",
      keep = true,
      talk = {
        { name = "The night operator",
          control = "That's fine. You go carefully, now. Night Watch listening." },
      },
    },
    {
      id = "sell", text = "Sell it to the post, for 10,000 cr.",
      pay = 10000, standing = { salvors = 4 },
      talk = {
        { name = "The night operator",
          control = "I'll put it down as heating." },
      },
      news = {
        tr_noop("Quiet night at Pall"),
        tr_noop("Raiders off Night Watch report that they suddenly felt they should keep their voices down."),
      },
    },
    {
      id = "owner", text = "Give it back to Miss Quire.",
      endings = { "home" }, standing = { traders = 10 },
      talk = {
        { name = "Miss Quire",
          trader = "Thank you. It was due." },
      },
      news = {
        tr_noop("Library opens at Ninth"),
        tr_noop("All fines have been waived, by a narrow decision of the librarian."),
      },
    },
    {
      id = "kin", text = "Give it to Mr Okell, with the sequel.",
      endings = { "none", "light" }, pay = 3000, standing = { salvors = 8 },
      talk = {
        { name = "An old borrower",
          miner = "I never lost it. I just hadn't finished. I'm a slow reader." },
      },
      news = {
        tr_noop("Book returned"),
        tr_noop("A man of sixty-eight has reopened the travelling library. It has one rule, which is that there is no \z
          hurry."),
      },
    },
  },
})
