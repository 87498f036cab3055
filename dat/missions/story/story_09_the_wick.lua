local chapters = require("chapters")
local late = require("dark_late")
local story = require("story")

local BANDS = { { 20, 45 }, { 60, 90 }, { 35, 60 } } -- Per cent of the tug's thrust
local LISTEN, TUNED = 11, 3 -- s in each band, and before its voice comes through
local VOICES = {
  { tr_noop("...Marigold to Control, is there a reason for the delay? Only I've got \z
    fish.") },
  { tr_noop("...sit down, all of you. It will only be a minute. Who has been \z
    sick?") },
  { tr_noop("...Patience here. Keep in your rows, everyone. Somebody will be along.") },
}
local READING_RANGE, READING_SPIN = 170, 12 -- m, and degrees a second

---@param m table
local function seat_wick(m)
  late.clear(m, "wick")
  -- The mass is that of the Wick and its socket together.
  m.wick = late.put({ based_on = "story_old_wick", mass = 6000 }, "ninth", story.SOCKET)
  m.band, m.heard = 1, 0
end

---@param m table
local function tune(m)
  late.hold(m.wick, story.SOCKET)
  local pull, low, high = 100 * late.effort(m, m.wick, 2.5), table.unpack(BANDS[m.band])
  if pull >= low and pull <= high then
    m.heard = m.heard + chapters.TICK
    world.effect("ring", m.wick, { size = 60 + 12 * m.heard, colour = late.AMBER })
  end
  local advice = pull < low and tr("Pull harder") or pull > high and tr("Ease off") or tr("Hold it there")
  chapters.once_hooked(m.wick, tr("{}. Tap thrust to keep your pull between {} and {}%. Now {}%. Heard: {} of {} s",
    advice, low, high, chapters.whole(pull), chapters.whole(m.heard), LISTEN), { "thrust" })
  if m.heard >= TUNED and chapters.first(m, "voice " .. m.band) then
    mission.radio(VOICES[m.band])
  end
  if m.heard >= LISTEN then
    m.band, m.heard = m.band + 1, 0
    if m.band > #BANDS then
      mission.next()
    end
  end
end

---@param m table
local function blink(m)
  player.ship:let_go()
  m.wick = m.wick or late.put({ based_on = "story_old_wick", mass = 6000 }, "ninth", story.SOCKET)
  world.effect("flash", m.wick, { size = 900, colour = late.AMBER })
  world.sound("jump")
  m.drum = late.put("dark_late_drum", "ninth", m.wick.pos + { 150, -250 }, { vel = { 22, -33 }, spin = 50 })
  m.drum:add_find("find_tumbling")
  m.read = 0
end

---@param m table
local function read_plate(m)
  late.hold(m.wick, story.SOCKET)
  local line = story.line_on(m.drum)
  local gap = line and line.length or math.huge
  if not line then
    mission.objective(nil, { "harpoon" })
  elseif math.abs(m.drum.spin) > READING_SPIN and m.read == 0 then
    mission.objective(tr("Thrust away from the drum to stop its spin: {} degrees a second",
      chapters.whole(math.abs(m.drum.spin))))
  elseif gap > READING_RANGE then
    mission.objective(tr("Reel the line in to {} m: {} m", READING_RANGE, chapters.whole(gap)), { "reel_in" })
  else
    m.read = m.read + chapters.TICK
    mission.objective(tr("Keep it close while Ansa looks it over: {} s", chapters.whole(6 - m.read)), {})
    if m.read >= 6 then
      mission.next()
    end
  end
end

---@param m table
local function leave_drum(m)
  late.clear(m, "drum")
end

local function tell_all()
  campaign.story_lucan = "told"
  world.add_standing("lamplighters", -4)
  world.add_standing("wreckers", 8)
  world.news(tr("Keeper's hand on the winch"), tr("The Dark was caused by a parted tow line, it has emerged. The \z
    Keeper, who was 19, is not disputing it."))
end

---@type MissionFile
return story.chapter("last_orders", {
  title = "Nine days",
  text = "Put a line on the Wick, at Ninth, and listen to it. Then ask Keeper Lucan at First Light what he did there.",
  reward = 14000,
  objects = { "story_old_wick", "dark_late_drum" },
  offer = {
    after = { "story_08_the_boom" },
    talk = {
      { gannet = "Two hundred and twelve tags. Four thousand people. This one is my father. He is twenty-six." },
      { gannet = "One lamp lights every beacon. The Wick, at Ninth. They are in it. It is failing." },
      { gannet = "Put a line on it. Keep it tight. Listen. Then ask Lucan." },
    },
  },
  stages = {
    {
      id = "listen", objective = "Fly up to the Wick, in Ninth", approach = "m.wick", range = 400,
      spawn = { wick = { object = "story_old_wick", system = "ninth", pos = story.SOCKET, spread = 0 } },
    },
    late.scene("wick", {
      id = "tune", objective = "Harpoon the Wick, and pull against it", system = "ninth", mark = { "m.wick" },
      start = seat_wick, tick = tune,
      radio = {
        { ansa = "Is that a baking tray? Sorry. Hook on and pull, and I'll put a glass to the winch. Each tension is \z
          a different voice, I think, like two tins and a string." },
      },
    }),
    late.scene("drum", {
      id = "drum", objective = "Catch the drum that the Wick threw out", system = "ninth", mark = { "m.drum" },
      retry = true, start = blink, tick = read_plate,
      radio = {
        { ansa = "They told us that was the sound of the lamp. We have a hymn in that key. Oh, it's blinked! \z
          Something came out, at 39, no, 40 metres a second. Can you catch it?" },
      },
    }),
    late.scene("drum", {
      id = "stop", objective = "Tow the drum back, and stop it in the ring",
      tow = "m.drum", system = "ninth", pos = { -1500, -1100 }, range = 140,
      radio = { { ansa = "There's a card in a slot, only I can't reach it at this speed. Could you park?" } },
    }),
    {
      id = "plate", start = leave_drum,
      talk = {
        "Ansa goes out along the line, and comes back with a brass plate and a foot of frayed rope.",
        { ansa = "It's off one of our own tugs. There's a duty card, for the night of the Dark. Winch, Novice L. \z
          That could be anybody, couldn't it? There must have been lots of... no. There was one." },
      },
    },
    { id = "ask", objective = "Find Keeper Lucan at First Light, in Candle", land = "first_light" },
    {
      id = "confession",
      talk = {
        "Keeper Lucan is filling the lamp in the window. He does not ask why you have come.",
        { lucan = "A Wick endures some sixty years. To change it takes eleven seconds, and we thought that nobody \z
          need be troubled with eleven seconds. We gave no warning." },
        { lucan = "We put out the old one, and a tug brought up the new. The boy at the winch was anxious to be \z
          quick. He snatched, and the line parted. We were nine days in finding it. I was nineteen." },
        { ansa = "You stamped my reports. Five times. Six, if you count the envelope." },
        { lucan = "I did. When the Wick was lit it took hold of all who were still in the jump, and when it goes, \z
          they go. I have put it off for as long as I was able." },
      },
    },
    {
      id = "secret",
      talk = { { lucan = "I shall need a tug, and will be in the bar, where I have not been before. But you know \z
        what I did, and you must say who else is to." } },
      choices = {
        { text = "Gannet hears it tonight, and so does everyone.", next = "told" },
        { text = "Tell it yourself, when the work is done.", next = "spared" },
      },
    },
    {
      id = "told", last = true, start = tell_all,
      talk = { { gannet = "A boy. Sixty years, and it is a boy. Some of mine put their guns down tonight." } },
    },
    {
      id = "spared", start = function() campaign.story_lucan = "spared" end,
      talk = { { lucan = "That is more than I had any right to. The order has a purse for unforeseen mercies, and \z
        you will find it added to your next fee." } },
    },
  },
  on = { finish = chapters.remove_ships },
})
