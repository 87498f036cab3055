local encounters = require("encounters")

local BOATS_AT, FINISH_AT, LANE = 600, 3000, 440 -- m
local FINISH_RANGE = 300 -- m
local HEAD_START = 15 -- s
local STAKE = 500

---@param m table
local function lay_course(m)
  local here, bearing = encounters.break_journey(FINISH_AT, true)
  local boats, left = encounters.step(here, bearing, BOATS_AT), bearing + math.pi / 2
  m.system, m.finish = world.system, encounters.step(here, bearing, FINISH_AT)
  m.boat = encounters.spawn({ object = "lifeboat", name = "Your boat", pos = boats })
  m.her_boat = encounters.spawn({ object = "lifeboat", name = "Her boat", pos = encounters.step(boats, left, LANE) })
  m.rival = encounters.spawn({
    ship = "dray", name = "Vane tug", faction = "salvors", pos = encounters.step(here, left, LANE),
  })
  mission.watch(m.boat, m.finish, FINISH_RANGE, "won")
  mission.watch(m.her_boat, m.finish, FINISH_RANGE, "lost")
  mission.timer(HEAD_START, "off")
  player.tell(tr("Vane tug: I'll count to {}, as you're self-employed. Go!", HEAD_START), true)
end

---@param m table
local function offer_side_bet(m)
  local choices = { { text = "Just the purse.", next = "hook" } }
  if player.credits >= STAKE then
    choices[2] = { text = tr("Put {} cr on it, at two to one.", STAKE), id = "bet", next = "hook" }
  end
  m.stake = 0
  mission.say({ { rival = "First boat into the ring wins, and you needn't stop. Care for a side bet?" } }, choices)
end

---@type MissionFile
return {
  title = "A race, with luggage",
  text = "Is that a tug? I took it for the load. I have two empty lifeboats, a slow afternoon and the firm's \z
    entertainment budget. Race you.",
  offer = encounters.offer("tug_wager", "rival"),
  deadline = 180,
  standing = { salvors = 2 },
  setup = function() return { reward = encounters.fee(900) } end,
  stages = {
    {
      id = "terms",
      start = offer_side_bet,
      on = {
        answer = function(m, e)
          if e.choice == "bet" and player.pay(-STAKE) then
            m.stake = STAKE
          end
        end,
      },
    },
    { id = "hook", objective = "Put a line on your boat", hook = "m.boat", start = lay_course },
    {
      id = "race",
      objective = "Tow your boat into the ring before she does",
      tow = "m.boat",
      system = "m.system",
      pos = "m.finish",
      range = FINISH_RANGE,
    },
  },
  timers = { off = function(m) m.rival:tow(m.her_boat, m.finish) end },
  on = encounters.tidy({
    near = function(_, e)
      if e.name == "won" then
        mission.finish()
      else
        mission.fail("She was there first. Vane Salvage always is.")
      end
    end,
    attacked = function(m, e)
      if e.by == player.ship and (e.ship == m.rival or e.ship == m.her_boat) then
        mission.fail("Shooting is against the rules, even hers.")
      end
    end,
    finish = function(m)
      player.pay(3 * m.stake)
      local farewell = tr("Vane tug: I shall put it down as training. Keep the boats.")
      player.tell(m.stake > 0 and tr("{} Here's your stake, and {} cr on top.", farewell, 2 * m.stake) or farewell)
      encounters.disperse(m)
    end,
  }),
}
