local chapters, lights = require("chapters"), require("lights")

local at = lights.frame(2500, -2100)
local MIDDLE = at(0, 0)

-- The Wreckers' side. Each hawser draws under its own band of strain, in per cent of the tug's thrust.
local BANDS = { { 25, 60 }, { 60, 110 }, { 15, 45 } }
local DRAWS_IN = 11 -- s within the band
local SMOOTHING = 0.15 -- The share of the way to the new strain in each tick, so that a tapped key gives a steady one.

-- The Receiver's side.
local WINCHES = { { 700, -350 }, { -600, -520 }, { 150, 780 } }
local HEAVE, REST = 12, 5 -- s
local FORCE = 6500 -- kN
local HELD, DRAGGED = 200, 520 -- m from the anchorage
local HOLD_FOR = 48 -- s

---@param m table
local function lay(m)
  m.load = lights.put(m, "lights_prize", MIDDLE, { heading = 140 })
  m.progress, m.strain, m.hawsers = 0, 0, {}
  if lights.is_wrecker() then
    for i, rock in ipairs(lights.build(m, "site_tooth", { { 420, -60 }, { 330, -330 }, { 40, -430 } })) do
      m.hawsers[i] = world.tether(rock, m.load, { solid = false })
    end
  else
    m.winches = lights.build(m, "site_tooth", WINCHES)
  end
end

---@param m table
local function ease(m)
  local line, band = chapters.line_on(m.load), BANDS[#BANDS + 1 - #m.hawsers]
  m.strain = m.strain + ((line and 100 * line.tension / player.ship.thrust or 0) - m.strain) * SMOOTHING
  m.band = { band[1], band[2] }
  if m.strain > band[2] then
    m.progress = math.max(m.progress - chapters.TICK, 0)
    world.effect("sparks", m.load, { size = 60, colour = lights.RED })
  elseif m.strain >= band[1] then
    m.progress = m.progress + chapters.TICK
    world.effect("sparks", m.hawsers[#m.hawsers].path[1], { size = 90, colour = lights.GREEN })
  end
  mission.objective(line and tr("Tap the throttle to keep the strain between {} and {}. Now {}. Anchor {}% drawn",
    band[1], band[2], chapters.round(m.strain), chapters.round(100 * m.progress / DRAWS_IN)) or nil)
  if m.progress < DRAWS_IN then
    return
  end
  table.remove(m.hawsers):cut()
  world.sound("parted", m.load.pos)
  m.progress = 0
  if #m.hawsers == 0 then
    mission.next()
  else
    lights.say("carey", #m.hawsers == 2 and tr("One. The next is a big back tooth, so give it nearly all you've got.")
      or tr("Two. The last is only hanging by a thread, and so's her keel. Gently."))
  end
end

---@param m table
local function hold(m)
  m.since = m.since or (chapters.line_on(m.load) or world.time > m.began + 25) and world.time or nil
  if not m.since then
    return
  end
  local time, off = world.time - m.since, m.load:distance(MIDDLE)
  local winch = m.winches[math.floor(time / (HEAVE + REST)) % #m.winches + 1]
  local is_heaving = time % (HEAVE + REST) > REST
  world.effect("beam", winch, { to = m.load, size = is_heaving and 45 or 14, colour = lights.RED })
  if is_heaving then
    m.load:push((winch.pos - m.load.pos):unit() * FORCE * chapters.TICK, nil, chapters.TICK)
  end
  m.progress = m.progress + (off < HELD and chapters.TICK or 0)
  mission.objective(tr("Pull against the red line, and keep her within {} m of the marker. Now {} m. {} s to go",
    HELD, chapters.round(off), math.ceil(HOLD_FOR - m.progress)))
  if off > DRAGGED then
    mission.fail(tr("They winched her on to the rocks. Get to the far side while the red line is still thin."))
  elseif m.progress >= HOLD_FOR then
    lights.say("sundry", tr("Three winches, burnt out. She is in my custody, and the nearest berth is theirs."))
    mission.next()
  end
end

---@type MissionFile
return lights.chapter({ system = "hook", at = at, meet = at(-350, 280), bar = "false_light", lay = lay }, {
  title = "The prize",
  reward = 13000,
  bonus = 0.5,
  load = 900,
  objects = { "lights_prize", "site_tooth" },
  setup = function()
    return {
      text = lights.is_wrecker()
        and tr("The Receiver has chained the Plain Dealing to three rocks in Hook. Draw each anchor by keeping the \z
          strain on your line within a band, and then berth her at False Light.")
        or tr("Three Wrecker winches in Hook are taking turns to drag the Plain Dealing on to the rocks. Pull against \z
          each until they burn out, and then berth her at False Light."),
    }
  end,
  offer = {
    after = { "lights_04_leading_lights" },
    talk = function()
      return lights.is_wrecker() and {
        { lights_carey = tr("That Mr Sundry went out in the night and chained her to three rocks. With labels on. He \z
          had no scarf, either.") },
        { lights_carey = tr("Pull away from the rocks, and keep the strain where I tell you. Too little does nothing, \z
          and too much digs the anchor in. Then bring her to the berth.") },
      } or {
        { lights_sundry = tr("One freighter, engineless. Three winches, Skua's, on three rocks. They cannot all run \z
          at once, since he has only stolen one fuse.") },
        { lights_sundry = tr("Each takes up its slack before it heaves. Get to the opposite side, and pull. Keep her \z
          on my marker until they overheat.") },
      }
    end,
  },
  stages = {
    { id = "go", objective = "Fly out to the Plain Dealing, in Hook" },
    { id = "which", start = function() mission.go(lights.is_wrecker() and "ease" or "hold") end },
    {
      id = "ease", retry = true, objective = "Harpoon the Plain Dealing, and pull away from the rocks",
      mark = { "m.load" }, tick = ease, next = "berth",
    },
    {
      id = "hold", retry = true, objective = "Harpoon the Plain Dealing", mark = { "m.load", "m.middle" }, tick = hold,
      radio = { { lights_skua = "Skua has three winches and you have one rope. Skua has done the sum twice." } },
    },
    {
      id = "berth", objective = "Berth the Plain Dealing at False Light", tow = "m.load", to = "false_light",
      tick = lights.keep_truce,
    },
    {
      id = "end",
      talk = function()
        return lights.is_wrecker() and {
          tr("The grain goes ashore in prams. Mother Carey takes the Receiver's labels off the chains, smooths them \z
            out, and puts them in a tin with a great many others."),
          { lights_carey = tr("Such neat writing. Now, the Guild's cross, and has sent guns. Bar, chick.") },
        } or {
          tr("Mr Sundry seals the hatches, and then stands looking at the queue of prams that had come for the grain."),
          { lights_sundry = tr("Forty tonnes, spoiled by damp, to be disposed of locally. It is very damp. You can \z
            see that it is. There is another matter, in the bar.") },
        }
      end,
    },
  },
})
