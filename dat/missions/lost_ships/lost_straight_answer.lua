local chapters = require("chapters")
local far = require("lost_far")
local lost_ships = require("lost_ships")

local MOUTH = { 800, 130 }
local HATCH_CLEAR = 280 -- m from the mouth
local STERN = -35 -- m from her middle, aft of which a harpoon holds
local INNER_DOOR, OUTSIDE = 400, 950 -- m along the hulk at which she is through each door

---@param m table
local function lay_out(m)
  m.facing, m.room = 45, 550
  m.wreck = far.put(m, "lost_straight_answer", 0, 0, 135)
  far.put(m, "lost_straight_answer_hulk", 230, 0)
  m.hatch, m.mouth = far.put(m, "lost_straight_answer_hatch", 850, 130, 100), far.at(m, MOUTH[1], MOUTH[2])
  far.ground(m, tr_noop("the gutted hulk"), far.at(m, 400, 0), 850, 0.2)
end

---@param m table
local function clear_hatch(m)
  if m.hatch:distance(m.mouth) > HATCH_CLEAR or far.within(m, m.wreck.pos).x > INNER_DOOR then
    mission.next()
  end
end

---@param m table
local function back_out(m)
  local line, along = chapters.line_on(m.wreck), far.within(m, m.wreck.pos).x
  if along > OUTSIDE then
    mission.next()
  elseif not line then
    mission.objective(nil)
  elseif far.bite(line, m.wreck).x > STERN then
    line:cut()
    player.tell("The harpoon tears out of the pipes, with a rude noise. Fire from dead astern, at her wide end.", true)
  elseif along < INNER_DOOR then
    mission.objective("Reel in short, line her up with the inner door, and draw her through slowly")
  else
    mission.objective("Swing her toward the outer door, and draw her right out")
  end
end

---@type MissionFile
return lost_ships.mission({
  name = "The Straight Answer",
  system = "lych", pos = { -2000, -2300 }, port = "lost_property", who = "trader",
  reward = 7000, rank = "journeyman", load = 420, pull = 28000,
  prize = "relic_pipe_tiller",
  text = "An organ builder's lighter has come out of the jump inside a hulk. Clear the hatch, hook her by the \z
    stern, and back her out through two doors.",
  rumour = {
    { name = "Miss Amory, clerk",
      trader = "Item: one low note, heard through the deck, since Tuesday. Where found: south-west of here, \z
        inside a hulk. Distinguishing marks: sets the spectacles walking." },
    { name = "Miss Amory, clerk",
      trader = "Item: one lighter, making it. Method of recovery: move the hatch, fly in, hook her stern from \z
        dead astern, and draw her out end on. Not the bow. The bow is organ pipes. Signature here." },
  },
  lay_out = lay_out,
  stages = far.stages("lych", {
    { id = "hatch", objective = "Drag the fallen hatch clear of the door", mark = { "m.hatch" }, tick = clear_hatch },
    { id = "back", objective = "Let go, fly in, and harpoon her wide end from dead astern", tick = back_out },
    { id = "home", tow = "m.wreck", to = "lost_property" },
  }),
  log = {
    "The log is pencilled on the bottom C.",
    "\"Told them at the chapel it wouldn't go through the door. Told them at the yard it wouldn't go in the boat. \z
      Forty years I've been right about things not fitting, and I'd like just once to be put somewhere with room to \z
      spare.\"",
    "Bolted to the stern is a tiller of his own design, which turns any load end on to its line.",
  },
  endings = {
    none = {
      { name = "Miss Amory, clerk",
        trader = "Owner: Mr Hale. Whereabouts: pending. Next of kin: one grandson, who tunes air pumps. Disposal: \z
          at the discretion of the finder." },
    },
    home = {
      { name = "Mr Diapason Hale",
        miner = "Inside a what? And did it fit? No. No, it wouldn't. Nobody measures. I could do with that \z
          tiller, if it's going; they want an organ at Ninth, and I've seen the door." },
    },
    light = {
      { name = "Miss Amory, clerk",
        trader = "Owner: Mr Hale. Whereabouts: I have a stamp for it now. I preferred the pencil. Next of kin: \z
          one grandson, waiting by shelf nine." },
    },
  },
  claims = {
    {
      id = "keep", text = "Keep the tiller.",
      keep = true,
      talk = {
        { name = "Miss Amory, clerk",
          trader = "Item: tiller. Status: no longer lost. We do not get many." },
      },
    },
    {
      id = "sell", text = "Sell it to Lost Property, for 9,000 cr.",
      pay = 9000, standing = { salvors = 3 },
      talk = {
        { name = "Miss Amory, clerk",
          trader = "Purpose: getting long items round the stairs. Deck seven has had a flagpole on the landing \z
            since I was a girl." },
      },
      news = {
        tr_noop("Flagpole moved"),
        tr_noop("Deck seven of Lost Property can again be reached by the stairs."),
      },
    },
    {
      id = "owner", text = "Give it back to Mr Hale.",
      endings = { "home" }, standing = { traders = 10 },
      talk = {
        { name = "Mr Diapason Hale",
          miner = "Thank you. It won't help." },
      },
      news = {
        tr_noop("Organ installed at Ninth"),
        tr_noop("It went through the door with an inch to spare. The builder is said to be inconsolable."),
      },
    },
    {
      id = "kin", text = "Give it to his grandson.",
      endings = { "none", "light" }, pay = 3000, standing = { salvors = 8 },
      talk = {
        { name = "Young Hale",
          dockhand = "He's marked where his hand went. Look at that. It fits." },
      },
      news = {
        tr_noop("Recital at Lost Property"),
        tr_noop("An organ has been set up on deck twelve. Visitors are asked to hold on to their spectacles."),
      },
    },
  },
})
