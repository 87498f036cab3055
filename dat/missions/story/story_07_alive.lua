local chapters = require("chapters")
local dark = require("dark_early")
local loads = require("loads")
local story = require("story")

local LOOKOUT = { based_on = "magpie", name = tr_noop("Dunnock's Magpie"), thrust = 11000, speed = 110, shield = 60 }

local SINKER = vec(2500, 2300)
local RING, STAND, FENDER = 200, 150, 420 -- m from the middle of a gap
local LANE = 700 -- m that he runs on each side of it
local START = 7 -- s that the player has to stretch the line before he first runs
local BOLT = 105 -- m/s
local TAUT = 300 -- kN
local BOUNTY = 4000 -- cr

-- The second lane begins where the first ends. `side` points at the ring.
local GAPS = {
  { pos = vec(1700, 3000), way = vec(0, 1), side = vec(1, 0) },
  { pos = vec(1000, 3700), way = vec(-1, 0), side = vec(0, 1) },
}

---@param m table
local function lay_out(m)
  if m.sinker then
    return
  end
  for _, gap in ipairs(GAPS) do
    for _, side in ipairs({ -1, 1 }) do
      dark.build(m, "ossuary", "site_dolphin", gap.pos + gap.side * (FENDER * side))
    end
  end
  m.sinker = dark.build(m, "ossuary", "story_sinker", SINKER)
  m.lookout = world.spawn(LOOKOUT, { system = "ossuary", pos = GAPS[1].pos - GAPS[1].way * LANE, outfits = {} })
  m.lookout:set({ invulnerable = true })
  m.dust = world.current({ system = "ossuary", pos = { 1500, 3200 }, radius = 1500, drag = 0.08 })
  m.posts = world.hard_place({ system = "ossuary", pos = { 1500, 3200 }, radius = 1400, name = tr("Vane's moorings") })
end

---@param line Tether
---@param ship Ship
---@return boolean
local function is_bent_round(line, ship)
  local path = line.path
  for place = 2, #path - 1 do
    if ship:distance(path[place]) < ship.reach + 10 then
      return true
    end
  end
  return false
end

---Flies him down the middle of a lane. An order to move would have him steer round the line.
---@param lookout Ship
---@param gap { pos: Vector, way: Vector, side: Vector }
---@param bound integer 1 along the lane's way, or -1 back.
local function bolt(lookout, gap, bound)
  local wanted = gap.way * (BOLT * bound) + gap.side * loads.within((gap.pos - lookout.pos):dot(gap.side) / 2, 60)
  local change = (wanted - lookout.vel):rotated(-lookout.heading) / 60
  lookout:control({
    thrust = loads.within(change.x, 1), strafe = loads.within(change.y, 1),
    turn = loads.within(chapters.signed(wanted:angle() - lookout.heading) / 60, 1),
  })
end

---@param m table
local function trip(m)
  local lookout = m.lookout
  world.effect("sparks", lookout, { size = 110 })
  world.effect("flash", lookout, { size = 70 })
  world.sound("impact", lookout.pos)
  mission.camera(nil)
  lookout:push(lookout.vel * (-0.75 * lookout.mass))
  mission.next()
end

---@param m table
---@param gap { pos: Vector, way: Vector, side: Vector }
local function run_the_lane(m, gap)
  if not (m.sinker.alive and m.lookout.alive) then
    mission.fail(tr("The trap is wrecked."))
    return
  elseif not dark.is_flying_in("ossuary") then
    return
  end
  -- Its flukes are out, and hold it against the tug.
  loads.drive(m.sinker, (m.anchored - m.sinker.pos) * 2 - m.sinker.vel * 2.5, math.huge)
  local lookout, line = m.lookout, story.line_on(m.sinker)
  if world.time > m.runs_at then
    if (lookout.pos - gap.pos):dot(gap.way) * m.bound > LANE - 100 then
      m.bound = -m.bound
    end
    bolt(lookout, gap, m.bound)
  end
  mission.camera(player.ship:distance(gap.pos) < LANE and gap.pos or nil, 2600)
  if not line then
    mission.objective(tr("Harpoon the sinker again"), { "harpoon" })
  elseif (player.ship.pos - gap.pos):dot(gap.side) > -60 then
    mission.objective(nil)
  elseif line.tension < TAUT then
    mission.objective(tr("The line is slack. Thrust away from the sinker"), { "thrust" })
  else
    mission.objective(tr("Hold it taut. Dunnock is {} m off", chapters.whole(lookout:distance(gap.pos))),
      { "thrust" })
  end
  if line and line.tension >= TAUT and is_bent_round(line, lookout) then
    trip(m)
  end
end

---The stage in which the sinker is set beside a gap.
---@param number integer
---@param stage ChapterStage
---@return ChapterStage
local function setting(number, stage)
  local ring = GAPS[number].pos + GAPS[number].side * RING
  stage.system, stage.traffic, stage.tow, stage.pos, stage.range = "ossuary", false, "m.sinker", { ring.x, ring.y }, 120
  return stage
end

---The stage in which the line is held across that gap.
---@param number integer
---@param stage ChapterStage
---@return ChapterStage
local function tripping(number, stage)
  local gap = GAPS[number]
  stage.objective = tr_noop("Pay out line, and fly across the gap to the mark")
  stage.system, stage.traffic, stage.keys = "ossuary", false, { "pay_out", "thrust" }
  stage.mark, stage.pointer = { "m.stand", "m.lookout" }, false
  stage.start = function(m)
    m.anchored, m.stand = m.sinker.pos, gap.pos - gap.side * STAND
    m.runs_at, m.bound = world.time + START, 1
  end
  -- He may part a taut line before the next tick, and that has tripped him all the same.
  stage.on = {
    parted = function(m, e)
      if e.target == m.sinker and m.lookout:distance(gap.pos) < RING then
        trip(m)
      end
    end,
  }
  stage.tick = function(m) run_the_lane(m, gap) end
  return stage
end

---@param m table
local function bring_down(m)
  dark.lift(m, "posts")
  if m.sinker then
    player.ship:let_go()
    m.lookout:set({ invulnerable = false })
    m.lookout:disable()
    m.lookout:push(vec(0, 600), m.lookout.pos + { 20, 0 })
    m.is_down = true
  else
    -- He has been shot down, and the game does not stop for the player to let go of the trigger.
    m.lookout:set({ invulnerable = true })
  end
end

---@param m table
---@param e Event
local function shed_harpoon(m, e)
  if m.sinker and not m.is_down and e.target == m.lookout then
    e.tether:cut()
    m.lookout:say(tr("Shears, mate. I can cut any line I see coming."))
  end
end

---@param _ table
---@param e Event
local function settle_dunnock(_, e)
  campaign.dark_dunnock = e.choice
  if e.choice == "held" then
    mission.adjust(tr("One prisoner, entire"), BOUNTY)
  else
    world.add_standing("guild", -4)
  end
end

---Release 0.1 promised a Capstan for this mission, and a pilot who accepted it then still gets one.
local function reward()
  if campaign.dark_winch_promised then
    player.give_outfit("relic_presentation_winch")
    player.tell(tr("Vane's presentation winch is yours. You can fit it at any outfitter."))
  else
    player.give_ship("capstan")
    player.tell(tr("A Capstan is waiting for you in the Shipyard at Vane Yard."))
  end
end

---@type MissionFile
return story.chapter("cinder_works", {
  title = "In a condition to talk",
  text = "Gannet's lookout is watching Vane Yard, in Ossuary. Guns will not stop him. Set a sinker beside his bolt \z
    hole, stretch your line across it to trip him, and tow him in. Vane adds a fine winch to the Guild's fee.",
  reward = 12000,
  load = 300,
  standing = { guild = 6, salvors = 10 },
  objects = { "story_sinker", "site_dolphin" },
  offer = {
    after = { "story_06_convoy" },
    talk = {
      { holt = "Holt, Guild command. One: the Lamplighters say that nothing is wrong, and have ordered nine hundred \z
        metres of tow rope. Two: the Wreckers have stopped robbing people and started reading logs. Three: I do not \z
        know why." },
      { holt = "Four: Gannet keeps a lookout off Vane Yard, named Dunnock. His plating defeats our guns, and he cuts \z
        harpoons. However, when he hears a siren he always bolts between the same posts." },
      { holt = "Five: you will stretch a line between them. Regulation 88 forbids this to Guild vessels. You are not \z
        a Guild vessel. There is no fee for that observation." },
    },
  },
  on = { tether = shed_harpoon, finish = reward },
  stages = {
    {
      id = "go", objective = "Fly to Vane's moorings, in Ossuary", visit = "ossuary", pos = { SINKER.x, SINKER.y },
      range = 600,
      start = function(m)
        campaign.dark_winch_promised = true
        lay_out(m)
      end,
    },
    setting(1, {
      id = "set", retry = true, objective = "Harpoon the sinker, and stop it in the ring beside the gap",
      start = lay_out,
      radio = { { holt = "One: tow the sinker to the ring. Two: stop it there. It will anchor itself." } },
    }),
    tripping(1, {
      id = "trip",
      radio = { { holt = "Three: pay out, cross the gap, and pull the line taut. Four: I am sounding the siren. It is \z
        charged by the minute." } },
    }),
    setting(2, {
      id = "reset", objective = "Tow the sinker to the ring beside the second gap",
      start = function(m) m.lookout:move_to(GAPS[2].pos - GAPS[2].way * LANE) end,
      radio = {
        { dunnock = "Who leaves a rope there? That's one engine gone! I'm using the other gap." },
        { holt = "Five: he has told us which gap. The sinker has drawn in its flukes. Repeat points one to three." },
      },
    }),
    tripping(2, { id = "trip_again", next = "tow" }),
    -- Only a save from release 0.1 is at this stage, where Dunnock is armed and can be shot.
    { id = "fight", objective = "Disable Dunnock's ship. Do not destroy it", disable = "m.lookout" },
    {
      id = "tow", objective = "Hold your fire, and tow Dunnock to Vane Yard", tow = "m.lookout", to = "vane_yard",
      start = bring_down,
      radio = {
        { dunnock = "All right! Tow it gently, I've got a sandwich in here and it's all I own." },
      },
    },
    {
      id = "custody", start = dark.strike,
      talk = {
        "Dunnock is given the excellent coffee. He holds out for nearly a cup.",
        { dunnock = "Who d'you think Wreckers are? We're who was left on the dock. We went out to the Graves to look \z
          for our people, and then we had to eat." },
        { dunnock = "Two hundred and twelve ships never came out. Gannet has the names. Whatever the Lamplighters \z
          mean to do at Ninth, it finishes them, so we're building a wall. Let me walk, and I'll tell you where I \z
          skimped the welds." },
        { holt = "One: he is your salvage until you sign. Two: the Guild pays four thousand for a prisoner. Three: I \z
          am going to look out of this window." },
      },
      choices = {
        { id = "held", text = "Sign him over to Holt. (It pays 4,000 cr.)" },
        { id = "freed", text = "Let him walk. (The wall will take one hit, not two.)" },
      },
      on = { answer = settle_dunnock },
    },
    {
      id = "questions",
      talk = function()
        return {
          { vane = campaign.dark_letters == "sold"
            and tr("My dear pilot, it is always restful to deal with somebody whose price I already know, and I have \z
              put a little present in your locker on the strength of it.")
            or tr("My dear pilot, I have quite forgiven you the letters, at some expense, and you must let me make \z
              you a little present so that we both remember it.") },
          { vane = tr("Do come to the bar, which has a view of that wall. Shifting it will want a Capstan's pull, \z
            whether from one tug or from you and a skipper, and by the happiest chance I sell Capstans.") },
        }
      end,
    },
  },
})
