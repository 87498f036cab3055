local chapters = require("chapters")
local firm = require("firm")

local POST = vec(-2550, 300)
local START = POST + { 900, 0 }
local MOORINGS = vec(-1500, -1300)
local TAIL, LEAN = 170, 14000 -- m of line past the post, and the kN with which the holder leans on it
local TO_UNWIND = 240 -- degrees, after which Wilf slips. Any further, and his taut line would bar the player's way.
local RUNAWAY, STOPPED = 50, 8 -- m/s
local TOO_LATE = 150 -- m east, where the Spare's rim reaches Lost Property

---The line leaves the holder to the south of the post, and goes round clockwise.
---@param m table
local function lay_out(m)
  local is_wilf = campaign.firm_spared_wilf
  m.load, m.post, m.rivals = firm.thing("firm_spare", START), firm.thing("firm_post", POST), {}
  m.holder = firm.tug("dray", is_wilf and tr("Perseverance") or tr("Hired Dray"), "traders", POST + { 0, -TAIL }, -90)
  m.holder:disable()
  m.friends = { firm.tug("bollard", tr("Fifth Daughter"), "traders", POST + { 500, 750 }) }
  local via = {}
  for bearing = 945, 90, -45 do
    via[#via + 1] = POST + vec(60, 0):rotated(bearing)
  end
  m.line, m.bearing, m.unwound = world.tether(m.holder, m.load, { via = via, stiffness = 2000000 }), -90, 0
  for place = 1, 3 do
    m.rivals[place] = firm.tug("windlass", tr("Vane {}", place + 1), "salvors",
      START + vec(480, 0):rotated(30 * (place - 2)))
  end
end

---@param m table
---@param effort? number
local function heave(m, effort)
  for _, rival in ipairs(m.rivals) do
    rival:pull(m.load, effort and { effort, 0 })
  end
end

---The holder leans along her line. Leaning straight out from the post would unwind her by itself.
---@param m table
local function stand_off(m)
  local out, path = (m.holder.pos - POST):unit(), m.line.path
  local along = path[2] and (path[1] - path[2]):unit() or out
  m.holder:push(along * (LEAN * chapters.TICK), nil, chapters.TICK)
  world.effect("beam", m.holder, { to = m.holder.pos - along * 60, size = 55 })
  firm.drag(m.holder, 0.4)
  firm.drag(m.load, 1.5)
  heave(m, 0.15)
  m.unwound, m.bearing = m.unwound - chapters.signed(out:angle() - m.bearing), out:angle()
end

---@param m table
local function unwind(m)
  stand_off(m)
  m.lead = POST + (m.holder.pos - POST):unit():rotated(-70) * 320
  mission.objective(tr("Tow the Dray clockwise round the post, to take her turns off: {}° to go",
    chapters.round(TO_UNWIND - m.unwound)))
  if m.unwound >= TO_UNWIND or not firm.is_round(m.line, m.post) then
    mission.next()
  end
end

---@param m table
local function bolt(m)
  heave(m, 1)
  if m.load.vel.x >= RUNAWAY or m.load.pos.x > START.x + 700 then
    mission.next()
  end
end

---@param m table
local function catch(m)
  local speed = m.load.vel:length()
  heave(m)
  firm.lend_a_hand(m.friends, m.load)
  if speed < STOPPED then
    mission.next()
  elseif m.load.pos.x > TOO_LATE then
    mission.fail(tr("The Spare ran down Lost Property. Hook on from behind, and have your skippers brake."))
  else
    local is_hooked, left = chapters.line_on(m.load), chapters.whole(TOO_LATE - m.load.pos.x)
    mission.camera(vec(TOO_LATE - 700, m.load.pos.y // 200 * 200), 4200)
    mission.objective(tr("{}: {} m/s, {} m to Lost Property",
      is_hooked and tr("Order Brake, and pull against it") or tr("Harpoon the Spare from behind"),
      chapters.round(speed), left), is_hooked and { "escorts_follow", "thrust" } or { "harpoon" })
  end
end

---@param m table
local function call_for_help(m)
  for _, rival in ipairs(m.rivals) do
    world.effect("explosion", rival, { size = 70 })
  end
  mission.radio({
    { vane = tr("They appear to have burnt out their clutches, and it is going toward Lost Property. My dear \z
      partner, anything you like.") },
    { firm_tamsin = tr("Ninety people in there. Hooking on. It's not for you.") },
  })
  if campaign.firm_spared_wilf then
    m.holder:repair()
    m.friends[2] = m.holder
    mission.radio({ { firm_wilf = tr("I'll come too, as I've a tug. Somebody handed it in.") } })
  end
end

---@return (Text|table<string, Text>)[]
local function last_words()
  return {
    tr("The carpet is down before the dust sheets are off. Your name is over the door, second, and rather smaller."),
    { vane = tr("I did say anything you like, and before witnesses, which shows how upset I was. Miss Prewitt has \z
      been so good as to tell me what you like. It appears to be the Hobbs running the slips, on their own terms.") },
    { firm_tamsin = tr("Wages. Never had wages. Still a crack in you. Doesn't go all the way through.") },
    campaign.firm_spared_wilf
      and { firm_wilf = tr("They've made me harbour pilot, with Kit to do the stairs. Mustn't grumble.") }
      or tr("Wilf Pim was asked, and sent word that he was quite all right. Kit's mug has gone from Mrs Adeyemi's, \z
        and so has the one beside it."),
    { firm_prewitt = tr("Credit: half of everything. Debit: the other half. It balances. I never said that I liked \z
      it when they balance.") },
  }
end

return firm.mission({
  bar = "lost_property", system = "lych", pos = POST + { 300, 0 }, objective = tr_noop("Fly to the Spare"),
}, {
  title = "Clockwise",
  text = "One old Dray is holding the Spare against three Windlasses, with two turns round a post. Harpoon the Dray \z
    and tow her clockwise round the post to unwind them. Be ready for what happens next.",
  reward = 160000, pull = 110000, crew = 2, standing = { salvors = 15 },
  objects = { "firm_spare", "firm_post" },
  offer = {
    after = { "firm_09_vane_appetite" },
    talk = {
      { vane = "It is too absurd. Mr Pim got a line on our harbour, went twice round a post, and is having his \z
        sandwiches. I have three Windlasses pulling, and by my own clause it is his at six o'clock." },
      { vane = "One may not touch his line, but the rules are silent about his tug. Hook it, my dear partner, and \z
        walk it back round the post, clockwise. I shall have them keep pulling, to save time." },
    },
  },
  stages = {
    {
      id = "meet", objective = "Harpoon the Dray that is holding the line", hook = "m.holder", start = lay_out,
      tick = stand_off,
      radio = { { firm_wilf = "Afternoon. I've just left a thruster leaning on it. Don't let me keep you." } },
    },
    {
      id = "unwind", objective = "Tow the Dray clockwise round the post", mark = { "m.holder", "m.lead" },
      deadline = 150,
      tick = unwind, start = function() mission.camera(POST + { 400, 0 }, 2600) end,
      radio = { { firm_wilf = "That's how I'd do it. Only I'd have stopped those three pulling first. Still, you know \z
        best." } },
    },
    {
      id = "bolt", objective = "Wilf has slipped his line. Get after the Spare", mark = { "m.load" }, tick = bolt,
      start = function(m)
        world.sound("parted")
        mission.camera(player.ship, 3200)
        firm.cast_off(m.holder)
        m.holder:place({ vel = { 0, 0 } })
        m.pull = 110000
      end,
    },
    {
      id = "catch", objective = "Hook the Spare from behind, order Brake, and pull", mark = { "m.load" },
      keys = { "escorts_follow" }, start = call_for_help, tick = catch,
    },
    {
      id = "moor", objective = "Tow the Spare to rest in the ring. Order Pull, and later Brake",
      keys = { "escorts_attack", "escorts_follow" }, tow = "m.load", pos = MOORINGS, range = 360,
      start = function(m)
        mission.camera(player.ship, 3200)
        for _, rival in ipairs(m.rivals) do
          rival:let_go()
          rival:move_to(rival.pos + { 400, 700 })
        end
      end,
      tick = function(m)
        firm.drag(m.load, 0.04)
        firm.lend_a_hand(m.friends, m.load)
      end,
      radio = { { control = "Object stopped. Lost Property reports one vase. Proceed to moorings. Control out." } },
    },
    {
      id = "land", objective = "Land at Port Vane", land = "m.port",
      start = function(m)
        firm.open_the_spare(m, tr_noop("Port Vane"), tr_noop("The finest harbour in the Graves charges for \z
          everything, including the view of the tariff, but partners are fuelled and mended free. From behind the \z
          carpeted part comes the sound of five hammers, which the management has been unable to have stopped."))
      end,
    },
    { id = "opening", talk = last_words },
  },
  on = {
    finish = function()
      world.news(tr("Port Vane opens"), tr("A new harbour has been moored at Lych, having first been offered to Lost \z
        Property at fifty metres a second. Nobody was hurt."))
    end,
  },
})
