local chapters, lights, loads = require("chapters"), require("lights"), require("loads")

local at = lights.frame(2400, 900)
local SLIP, TABLE = at(350, 950), at(-1000, -150)
local ESCAPED = at(2000, 0).x
local TOWING, FIGHTING = 2300, 13000 -- kN
local BURST, CYCLE = 3, 7 -- s for which he fights, and s from one burst to the next
local HOLDS_ON = 5 -- s on the player's line before he drops his own

---@param m table
local function lay(m)
  lights.build(m, "site_false_lamp", { { 110, 1050 }, { 590, 1050 } })
  lights.build(m, "site_tooth", { { -1000, 750 }, { -450, -620 }, { 900, -600 } })
  world.current({ system = m.system, pos = at(350, 1200), to = at(350, 3200), radius = 190, vel = { 0, 170 },
    drag = 1 })
  m.office = lights.put(m, "lights_office", at(-150, 0))
  m.skua = lights.put(m, { based_on = "magpie", name = tr_noop("Skua's Magpie"), mass = 220, price = 0 }, at(100, 0), {
    disabled = true, outfits = {},
  })
  m.hawser, m.held = world.tether(m.skua, m.office, { solid = false }), 0
end

---@param m table
local function struggle(m)
  local is_hooked = chapters.line_on(m.skua) ~= nil
  m.held = m.held + (is_hooked and chapters.TICK or 0)
  if m.hawser.intact and m.held > HOLDS_ON then
    m.hawser:cut()
    lights.say("skua", tr("Skua didn't want it anyway. Skua wants a word with you."))
  end
  if m.hawser.intact then
    lights.jet(m.skua, vec(TOWING, 0), lights.RED)
  elseif is_hooked and m.held % CYCLE < BURST then
    lights.jet(m.skua, (m.skua.pos - SLIP):unit() * FIGHTING, lights.RED)
  end
  if m.hawser.intact and m.office.pos.x > ESCAPED then
    mission.fail(tr("Skua got away with the office. Put your line on his ship, and not on his load."))
  end
end

---@param m table
local function launch_skua(m)
  lights.moor(m.skua)
  m.hawser:cut()
  m.skua:place({ pos = m.skua.pos, vel = (at(350, 1300) - m.skua.pos):unit() * 150 })
  m.load = m.office
  m.office:add_find("find_tumbling")
end

---@param side "wreckers"|"receiver"
local function take_side(side)
  campaign.lights_side = side
  lights.keep_truce()
end

---@type MissionFile
return lights.chapter({ system = "scuttle", at = at, meet = at(-150, 380), bar = "false_light", lay = lay }, {
  title = "Left luggage",
  text = "Skua is towing the old Left Luggage office from Gate Nine to the breakers, in Scuttle. Harpoon his ship, \z
    and drag him into the launching current. Then stop the office spinning, and bring it in.",
  reward = 18000,
  load = 600,
  objects = { "lights_office", "site_tooth", "site_false_lamp" },
  offer = {
    after = { "lights_02_everybody_off" },
    talk = {
      { lights_carey = "Skua's taken the Left Luggage. It's off the old dock, and it has all our mothers' cases in \z
        it, and he means to weigh it in at Scuttle." },
      { lights_carey = "No shooting. Put your line on him, not on it, and walk him to the launching current. He'll \z
        kick, and then he'll need a breath. You pull when he breathes. It's how I did his teeth." },
    },
  },
  stages = {
    { id = "go", objective = "Find Skua, in Scuttle" },
    {
      id = "raider", retry = true, objective = "Harpoon Skua's ship, and drag it to the ring. Pull between his bursts",
      tow = "m.skua", pos = SLIP, range = 170, tick = struggle,
      start = function(m) m.load = m.skua end,
      radio = { { lights_skua = "Six hundred tonnes of dead people's pyjamas. Skua is doing everyone a favour." } },
    },
    {
      id = "tame", objective = "Harpoon the spinning office, and thrust away from it until its gyro seizes",
      mark = { "m.office" }, start = launch_skua,
      tick = function(m)
        if not loads.find_on(m.office, "find_tumbling") then
          mission.next()
        end
      end,
      radio = {
        { lights_skua = "Skua will remember thi-" },
        { lights_carey = "He'll come down about Thursday. He's left the gyro running, the little beast." },
      },
    },
    {
      id = "bring", objective = "Bring the office to rest in the ring", tow = "m.office", pos = TABLE, range = 200,
      radio = { { lights_sundry = "One office, Guild property, missing sixty years. I am at Cut and Shut with a \z
        writ." } },
    },
    {
      id = "home", objective = "Land at Cut and Shut", land = "cut_and_shut",
      start = function(m) lights.moor(m.office) end,
    },
    {
      id = "choose",
      talk = {
        "They open the office between them. Mr Sundry goes straight past the cases to the ledger, and finds that one \z
          ticket has been torn out of it. Mother Carey has her hand in her apron pocket.",
        { lights_sundry = "The Guild has lost patience, one lot. In a month it sends a squadron to burn out the \z
          Snarl, \z
          unless I can show that the wrecking has stopped. I need a tug to stop it with." },
        { lights_carey = "And I've three thousand to feed, and a month to get them somewhere safe. I need a tug to do \z
          it with. You can't sit on both laps, chick." },
      },
      choices = {
        { text = "Work for Mother Carey, and set the false lamps.", next = "wreckers" },
        { text = "Work for the Receiver, and put them out.", next = "receiver" },
      },
    },
    {
      id = "wreckers", last = true, start = function() take_side("wreckers") end,
      talk = {
        { lights_sundry = "One pilot, lost. I shall keep the label." },
        { lights_carey = "Good child. Wash your hands, and come to the bar." },
      },
    },
    {
      id = "receiver", last = true, start = function() take_side("receiver") end,
      talk = {
        { lights_carey = "Well, he ought to have somebody. Our doors stay open to you both. See that he eats." },
        { lights_sundry = "One remark, unexplained. I shall be in the bar." },
      },
    },
  },
})
