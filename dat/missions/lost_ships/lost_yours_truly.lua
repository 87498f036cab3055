local chapters = require("chapters")
local far = require("lost_far")
local loads = require("loads")
local lost_ships = require("lost_ships")

local FOG, SIGHT, RING = 1000, 420, 400 -- m
local FELT_AFTER, PULLING = 3, 1200 -- s of pulling, and the kN that count as that
local SURGE, SURGE_TIME = 26, 5 -- m/s² and s for each swing of the beer
local FINE = 1500 -- credits for each copy that goes off
local FEELS = {
  moored = tr_noop("It comes a little way, and is drawn back to where it was."),
  eager = tr_noop("It comes, and goes on gaining on you after the line is slack."),
  crab = tr_noop("It comes, but always sidles off to the left."),
  sodden = tr_noop("It comes grudgingly, and stops dead when you do."),
  beer = tr_noop("It comes, hangs back, and comes again."),
}

---@param m table
local function lay_out(m)
  local kinds = { "crab", "moored", "sodden", "eager" }
  table.insert(kinds, math.random(3, 5), "beer")
  m.facing, m.shapes = -100, {}
  for place, kind in ipairs(kinds) do
    local pos, tooth = vec(RING, 0):rotated(72 * (place - 1)), vec(RING + 430, 0):rotated(72 * place - 36)
    local ship = far.put(m, "lost_yours_truly", pos.x, pos.y, 130 * place)
    m.shapes[place] = { ship = ship, kind = kind, home = ship.pos, pulled = 0 }
    m.wreck = kind == "beer" and ship or m.wreck
    far.put(m, "site_tooth", tooth.x, tooth.y, 50 * place)
  end
  world.fog({ system = m.system, pos = m.pos, radius = FOG, sight = SIGHT })
  far.ground(m, tr_noop("the Smiths' fog"), m.pos, FOG, 0.2)
end

---The copies weigh what she does, so that only a pull tells them apart.
---@param shape table
---@return Vector acceleration
local function answer(shape)
  local ship, since = shape.ship, world.time - shape.pulled_at
  if shape.kind == "moored" then
    return (shape.home - ship.pos) * 0.6 - ship.vel * 0.6
  elseif shape.kind == "sodden" then
    return ship.vel * -1.2
  elseif shape.kind == "beer" then
    return shape.way * (SURGE * math.exp(-since / 10) * math.cos(2 * math.pi * world.time / SURGE_TIME))
  end
  return shape.way:rotated(shape.kind == "crab" and 90 or 0) * (since < 3 and 7 or 0)
end

---@param m table
---@param shape table
local function come_out(m, shape)
  if shape.ship == m.wreck then
    m.wreck:set({ name = tr("Yours Truly") })
    player.tell("Out of the fog, she smells of hops. It is she.", true)
    mission.next()
    return
  end
  m.wrong = (m.wrong or 0) + 1
  world.effect("explosion", shape.ship.pos, { size = 120 })
  world.remove(shape.ship)
  mission.adjust(tr("Copies set off"), -FINE * m.wrong)
  player.tell("It was plywood and ballast, and it has gone off. Try another.", true)
end

---@param m table
local function feel(m)
  local held, untried
  for _, shape in ipairs(m.shapes) do
    local ship = shape.ship
    local line = chapters.line_on(ship)
    held = line and shape or held
    if line and line.tension > PULLING then
      shape.pulled, shape.pulled_at = shape.pulled + chapters.TICK, world.time
      shape.way = (player.ship.pos - ship.pos):unit()
    end
    if shape.way and ship.alive then
      loads.drive(ship, answer(shape), math.huge)
    end
    shape.felt = shape.pulled >= FELT_AFTER and FEELS[shape.kind] or nil
    if ship.alive and ship:distance(m.pos) > FOG then
      come_out(m, shape)
    elseif ship.alive and not shape.felt
      and (not untried or player.ship:distance(ship) < player.ship:distance(untried)) then
      untried = ship
    end
  end
  if held then
    mission.objective(held.felt and tr("{} Tow it out of the fog, or let go and try another", held.felt)
      or tr("Pull, ease off, and watch what it does"))
  else
    mission.objective(untried and tr("Find the one that surges to and fro. There is one to try to the {}",
      lost_ships.compass(untried.pos - player.ship.pos)) or nil)
  end
end

---@type MissionFile
return lost_ships.mission({
  name = "The Yours Truly",
  system = "nettle", pos = { 0, 3300 }, port = "smith", who = "trader",
  reward = 8000, rank = "journeyman", load = 480, pull = 28000,
  prize = "relic_excise_lamp",
  text = "A brewer's tanker lies in fog among four copies of herself. Give each a good pull. She is half full, so \z
    she alone surges to and fro. Tow her out.",
  rumour = {
    { name = "Mrs Smith",
      trader = "I'm not saying a ship came out, north of here. If one had, and looked as if she might be wanted, \z
        some people might have built four more and put a fog round them. It's only manners." },
    { name = "Mrs Smith",
      trader = "Some people might have lost track of which. But a tanker half full of beer would surge to and fro \z
        after a good pull, wouldn't she? And you'd not want to tow out a copy. They might go off." },
  },
  lay_out = lay_out,
  stages = far.stages("nettle", {
    { id = "feel", objective = "Tow the one that surges to and fro out of the fog", mark = { "m.pos" }, tick = feel },
    { id = "home", tow = "m.wreck", to = "smith" },
  }),
  log = {
    "There are two logs. One says that she is carrying vinegar.",
    "The other says: \"Last run. Told Peg I'd go straight after this one and she said she'd believe it when she \z
      saw me come in at the front door. Have bought a hat to do it in.\"",
    "The hat is on the hook. Beside it is a lamp that makes a ship very hard to notice.",
  },
  endings = {
    none = {
      { name = "Mrs Smith",
        trader = "I couldn't say who Peg was. I couldn't say she's ninety, or that her grandson's behind you. \z
          Somebody might want that lamp." },
    },
    home = {
      { name = "Mr Smith, formerly Tapp",
        miner = "Front door, broad daylight, hat or no hat. She's ninety. She said, you're late, and you've been \z
          drinking. Sixty years, and I'd not had a drop! Is that my lamp?" },
    },
    light = {
      { name = "Mrs Smith",
        trader = "I couldn't say who Peg was. There's a house here that's never used its back door since the news \z
          from Ninth. That might be her grandson." },
    },
  },
  claims = {
    {
      id = "keep", text = "Keep the lamp.",
      keep = true,
      talk = {
        { name = "Mrs Smith",
          trader = "What lamp?" },
      },
    },
    {
      id = "sell", text = "Sell it to the Smiths, for 10,000 cr.",
      pay = 10000, standing = { wreckers = 4 },
      talk = {
        { name = "Mrs Smith",
          trader = "You might find some money in your coat." },
      },
      news = {
        tr_noop("Nothing happens at Smith"),
        tr_noop("A bounty hunter reports that he was unable to find the planet. Residents had a large delivery \z
          of vinegar."),
      },
    },
    {
      id = "owner", text = "Give it back to him.",
      endings = { "home" }, standing = { traders = 10 },
      talk = {
        { name = "Mr Smith, formerly Tapp",
          miner = "I'll put it in the porch, with an ordinary bulb. Straight, I said!" },
      },
      news = {
        tr_noop("Brewer pays duty"),
        tr_noop("The Guild has received sixty years' arrears on three vats, and has no form for it."),
      },
    },
    {
      id = "kin", text = "Give it to the grandson, with the hat.",
      endings = { "none", "light" }, pay = 3000, standing = { wreckers = 8 },
      talk = {
        { name = "Young Smith",
          dockhand = "I'll take it round the front." },
      },
      news = {
        tr_noop("Hat delivered"),
        tr_noop("A woman of ninety at Smith, who did not give her name, said that it would not have suited him."),
      },
    },
  },
})
