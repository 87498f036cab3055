local near = require("lost_near")

-- `way` is the direction in which a wall must be struck, and `speed` is how fast, in m/s.
local ICE = {
  { place = { 200, -200 }, way = { 1, 0 }, speed = 50 },
  { place = { 620, 700 }, way = { 0, 1 }, speed = 70 },
}
local CARRIED = 0.5 -- The share of her speed that she keeps as the ice goes.

---@param m table
local function lay_out(m)
  -- The crack in the south wall passes a tug, and not her.
  near.wall(m, "site_slag_wall", { { -460, -620 }, { -1000, -620 }, { -1000, 220 }, { 200, 220 } })
  near.wall(m, "site_slag_wall", { { -270, -620 }, { 1060, -620 }, { 1060, 700 }, { 860, 700 } })
  near.wall(m, "site_slag_wall", { { 200, 40 }, { 200, 700 }, { 380, 700 } })
  near.wall(m, "site_slag_wall", { { 200, -440 }, { 200, -620 } })
  m.ice = {}
  for number, wall in ipairs(ICE) do
    m.ice[number] = near.build(m, "lost_after_you_ice", wall.place, vec(wall.way):angle() + 90)
  end
  near.dust(m, 1400, 0.12)
  near.hard_place(m, tr("the Ice House"), 1300)
  m.wreck, m.mark = near.spawn(m, "lost_after_you", { -720, -200 }), near.at(m, -365, -620)
  m.wreck:set({ invulnerable = true })
end

---@param number integer
---@param id string
---@param radio table[]
---@return ChapterStage
local function ramming(number, id, radio)
  local wall = ICE[number]
  return {
    id = id, objective = "Harpoon her by the bow", mark = { "m.wreck", "m.mark" }, radio = radio,
    tick = function(m)
      m.was_hooked = m.was_hooked or #m.wreck.tethers > 0
      if m.was_hooked then
        m.mark = m.pos + wall.place
        mission.objective(tr("Run her at the ice, let go, and get out of her way. Speed: {} of {} m/s",
          math.max(math.floor(m.vel:dot(wall.way)), 0), wall.speed))
      end
    end,
    on = {
      impact = function(m, e)
        if e.ship ~= m.wreck or e.target ~= m.ice[number] or not m.vel then
          return
        elseif m.vel:dot(wall.way) < wall.speed then
          player.tell(tr("The ice holds. Haul her back for a longer run."), true)
          return
        end
        world.effect("ring", e.target.pos, { size = 320, colour = "#d8f2ff" })
        world.effect("sparks", e.target.pos, { size = 260, colour = "#d8f2ff" })
        world.sound("explosion", e.target.pos)
        world.remove(e.target)
        m.wreck:push((m.vel * CARRIED - m.wreck.vel) * m.wreck.mass)
        mission.next()
      end,
    },
  }
end

---@param m table
local function leave(m)
  if m.wreck.pos.y > m.mark.y - 100 or m.wreck:distance(m.pos) > 1400 then
    mission.next()
  end
end

return near.mission({
  name = "The After You", system = "quench", pos = { 1100, -2500 }, port = "coldharbour", to = "coldharbour",
  who = "miner", reward = 22000, load = 1500, pull = near.BOLLARD, lay_out = lay_out,
  objects = { "lost_after_you", "lost_after_you_ice" },
  text = "An icebreaker from the Dark is shut in behind two walls of ice, in Quench. Find her by her signal, and \z
    throw her through them. Bring a Bollard or better.",
  rumour = {
    { miner = "Icebreaker's come out. South of here. Inside the Ice House. Two walls of ice between her and the door. \z
      We did laugh." },
    { miner = "Crack in the south side'll take a tug. Shot won't mark that ice. She will. Get her up to speed, let \z
      go, step aside. Can't hurt her. Can hurt you. Mind the stepping aside." },
  },
  stages = {
    ramming(1, "first_wall", { { miner = "In by the crack, south side. East wall first. Fifty'll do it." } }),
    ramming(2, "second_wall", { { miner = "Felt that in the canteen. North wall's thicker. Seventy. Take a run." } }),
    {
      id = "out", objective = "Tow her out through the hole", mark = { "m.wreck", "m.mark" }, tick = leave,
      start = function(m) m.mark = m.pos + ICE[2].place + { 0, 350 } end,
    },
  },
  log = {
    "Nothing aboard has so much as fallen over. The log is in very small writing, and is Captain Ingrid Moe's.",
    "\"Hit a berg. Said sorry. Hit another. The crew think that I shout when we strike, and I have let them, but it \z
      is only sorry, louder. Eleven ships behind us today, all in a line, all getting home. I do like that part. I \z
      should have liked to follow somebody, once.\"",
    "She carries a spare stem, cut down for her boat. It would fit a tug.",
  },
  endings = {
    none = {
      { miner = "Went into the jump first, she did. Eleven behind her. No word of any. Her son's our pilot. He'd have \z
        the stem. So would the quarry." },
    },
    home = {
      "Captain Moe was the last of the 212 to dock at Ninth, having let the others go ahead. She writes that she \z
        would hate to be a nuisance, but that it is her ship.",
    },
    light = {
      { miner = "First time she's ever been behind anyone, that tow. Glad it was done. Her son's our pilot. He'd have \z
        the stem. So would the quarry." },
    },
  },
  prize = "relic_ice_stem",
  claims = {
    {
      id = "keep", text = "Keep the spare stem.", keep = true,
      talk = { { miner = "Suits you. We'll put her back on the ice. Stay off our berth." } },
    },
    {
      id = "quarry", text = "Sell it to the quarry, for 24,000 cr.", pay = 24000,
      talk = { { miner = "They're putting it on a chain. Going to drop it on things." } },
      news = {
        tr_noop("Output up at Quench"),
        tr_noop("The quarry has doubled its yield of ice. Crockery at Coldharbour should be stored flat."),
      },
    },
    {
      id = "crew", text = "Give Captain Moe her ship, and tow her out.", endings = { "home" },
      standing = { compact = 10 },
      talk = {
        "You take her once round the harbour, on the line. She stands in the bow with her hands in her pockets.",
      },
      news = {
        tr_noop("Channel open at Quench"),
        tr_noop("The After You is breaking ice again. Listeners on her frequency are asked not to reply that it is \z
          quite all right."),
      },
    },
    {
      id = "kin", text = "Give it to her son.", endings = { "none", "light" }, standing = { compact = 10 },
      talk = {
        "He bolts it to the pilot boat. He says that she can go second from now on, and he will do the hitting.",
      },
      news = {
        tr_noop("New order of sailing"),
        tr_noop("Convoys from Coldharbour will be led by the pilot boat, with the After You behind."),
      },
    },
  },
})
