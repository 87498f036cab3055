local chapters = require("chapters")
local firm = require("firm")

local START = vec(2500, 3300)
local SOCKET = firm.KING_POST
local RANGE, STILL = 140, 12 -- m, and m/s
local WELDING = 20 -- s

---The tide puts 54,000 kN on the post, which is more than a Bollard has.
---@param m table
local function lay_out(m)
  world.current({ pos = SOCKET + { 0, 900 }, to = SOCKET + { 0, -700 }, radius = 520, vel = { 0, -45 }, drag = 0.3 })
  m.load, m.pull, m.welded = firm.thing("firm_pile", START, 180), 80000, 0
  m.tamsin = firm.tug("bollard", tr("Fifth Daughter"), "traders", SOCKET + { -620, 0 })
end

---@param m table
local function weld(m)
  local gap, speed = m.load:distance(SOCKET), m.load.vel:length()
  if gap < RANGE and speed < STILL then
    m.welded = m.welded + chapters.TICK
    world.effect("beam", m.tamsin, { to = m.load, size = 40, colour = "#ffc070" })
    world.effect("sparks", m.load)
  end
  mission.objective(gap < RANGE
    and tr("Hold it under {} m/s. Order Brake: {} m/s, {}% welded", STILL, chapters.round(speed),
      chapters.round(100 * m.welded / WELDING))
    or nil)
  if m.welded >= WELDING then
    mission.next()
  end
end

---@param m table
local function plant(m)
  firm.hand_over(m.load)
  firm.stand_down(m)
  world.change("lee_shore", {
    structures = { firm_king_post = { object = "firm_post", pos = { SOCKET.x, SOCKET.y } } },
  })
end

return firm.mission({
  bar = "own_yard", system = "lee_shore", pos = START, objective = tr_noop("Fly to the king post"),
}, {
  title = "The king post",
  text = "Tow a 4,000 t post into a tide race, and hold it still in the ring while Tamsin welds it down. The tide is \z
    too much for one Bollard, so bring a skipper.",
  reward = 55000, load = 4000, pull = 80000, crew = 1,
  objects = { "firm_pile", "firm_post" },
  offer = {
    after = { "firm_07_any_fool" },
    when = function() return campaign.firm_side == "common" end,
    talk = {
      { firm_tamsin = "We've cast a post. Rang for a minute and a half. It goes on the reef north of here, and \z
        there's a tide over that." },
      { firm_tamsin = "Have your skipper pull with you. Go in upstream and drop down on the ring. Then call Brake, \z
        and hold it while I weld. Twenty seconds. Don't ask what it's for. Wilf's idea." },
    },
  },
  stages = {
    { id = "meet", objective = "Harpoon the king post", hook = "m.load", start = lay_out },
    {
      id = "upstream", objective = "Order Pull, and tow the post to the edge of the tide, upstream",
      keys = { "escorts_attack" }, tow = "m.load", pos = SOCKET + { 750, 550 }, range = 220,
    },
    {
      id = "hold", objective = "Work the post across the tide into the ring, and order Brake", pos = SOCKET,
      range = RANGE, mark = { "m.load" }, keys = { "escorts_attack", "escorts_follow" }, tick = weld,
      radio = { { firm_tamsin = "Nose upstream. If it's swept out, go round again. The weld keeps." } },
    },
    {
      id = "land", objective = "Land at your yard", land = "own_yard", start = plant,
      radio = { { firm_tamsin = "Down. That's not coming out. They'll have to move the system." } },
    },
    {
      id = "books",
      talk = {
        "There are now seven mugs by the kettle, and a rota.",
        { firm_prewitt = "Credit: one post. Debit: all the money. The Guild wants its deposit for the Spare on \z
          Friday, and we have three lighters of scrap between us. See me in the bar before anything happens to them." },
      },
    },
  },
})
