-- What the missions about the player's firm share: rivals' tugs, the frame of a set piece, and changes to the map.
local chapters = require("chapters")

local firm = {}

firm.KING_POST = vec(0, 2600) -- in Lee Shore
---@type any
firm.MARK = "m.mark" -- A stage's `pos` may be a key in `m`, though its declared type is a point.

local SIGHTING = 1500 -- m from the site at which it is laid out, which is off the screen
local GROUND = 3000 -- m round the site in which the autopilot will not tow

---A load or a post. Nothing harms it, so no mission is left without its load.
---@param object string|table
---@param pos Vector
---@param heading? number
---@return Ship
function firm.thing(object, pos, heading)
  local thing = world.spawn(object, { pos = pos, heading = heading })
  thing:set({ invulnerable = true })
  return thing
end

---A stock wreck. Papers count as a find, which keeps random hazards off it.
---@param object string
---@param pos Vector
---@param heading? number
---@return Ship
function firm.wreck(object, pos, heading)
  local wreck = firm.thing(object, pos, heading)
  wreck:add_find("find_papers_traders")
  return wreck
end

---Another firm's tug. It has no pilot, so it does as the mission orders.
---@param hull string
---@param name Text
---@param faction string
---@param pos Vector
---@param heading? number
---@return Ship
function firm.tug(hull, name, faction, pos, heading)
  local tug = world.spawn(hull, { pos = pos, heading = heading, faction = faction, tow_assist = true })
  tug:set({ name = name, invulnerable = true, friendly = faction ~= "salvors" or campaign.firm_side == "vane" })
  return tug
end

---Slows one load for a tick, as dust or a dragging anchor would, and leaves the tugs free.
---@param load Ship
---@param rate number The share of its speed that it loses each second.
function firm.drag(load, rate)
  load:push(load.vel * (-load.mass * rate * chapters.TICK), nil, chapters.TICK)
end

---Drops every line that is on a load.
---@param load Ship
function firm.cast_off(load)
  for _, line in ipairs(load.tethers) do
    line:cut()
  end
end

---Takes a load that has been handed over out of the world.
---@param load Ship
function firm.hand_over(load)
  world.effect("ring", load, { size = 2 * load.radius })
  world.sound("coins")
  world.remove(load)
end

---Whether a line is bent round a post.
---@param line Tether
---@param post Ship
---@return boolean
function firm.is_round(line, post)
  local path = line.path
  for place = 2, #path - 1 do
    if post:distance(path[place]) < post.radius + 15 then
      return true
    end
  end
  return false
end

---Moves `m.mark` along a list of rings as `m.load` passes through them. Returns true after the last.
---@param m table
---@param rings Vector[]
---@param range number
---@return boolean
function firm.run_course(m, rings, range)
  m.ring = m.ring or 1
  if rings[m.ring] and m.load:distance(rings[m.ring]) < range then
    world.effect("ring", rings[m.ring], { size = range })
    world.sound("ui_choose")
    m.ring = m.ring + 1
  end
  m.mark = rings[math.min(m.ring, #rings)]
  return m.ring > #rings
end

---Has other firms' tugs pull when and where the player does, as skippers would.
---@param tugs Ship[]
---@param load Ship
function firm.lend_a_hand(tugs, load)
  local line = chapters.line_on(load)
  local effort = line and math.min(line.tension / player.ship.thrust, 1) or 0
  for _, tug in ipairs(tugs) do
    tug:pull(load, effort > 0.1 and (player.ship.pos - load.pos):unit() * effort or nil)
  end
end

---Ends a set piece, so that the player may land or leave.
---@param m table
function firm.stand_down(m)
  m.is_live = nil
  player.allow({ landing = true })
  mission.camera(nil)
end

---@class FirmSite
---@field bar string The port where the mission is offered.
---@field system string
---@field pos Vector
---@field objective string What to do until the site is in sight.

---Completes a mission whose first stage lays out its set piece. The flight there is put in front, and a failure is
---tried again from the end of that flight.
---@param site FirmSite
---@param chapter Chapter
---@return MissionFile
function firm.mission(site, chapter)
  local first, offer, on = chapter.stages[1], assert(chapter.offer), chapter.on or {}
  local lay_out, on_finish = assert(first.start), on.finish
  offer.at, offer.port = "bar", site.bar
  first.retry = true
  first.start = function(m)
    m.is_live = true
    player.allow({ landing = false, reason = tr("the job is not finished") })
    world.hard_place({ pos = site.pos, radius = GROUND, name = tr("the working ground") })
    lay_out(m)
  end
  for _, stage in ipairs(chapter.stages) do
    stage.traffic = false
    stage.system = stage.pos and site.system or nil
    stage.start = stage.start or stage.to and function() mission.camera(nil) end or nil
  end
  table.insert(chapter.stages, 1, {
    id = "go", objective = site.objective, visit = site.system, pos = site.pos, range = SIGHTING,
  })
  on.leave = function(m)
    if m.is_live then
      mission.fail(tr("You left the job half done."))
    end
  end
  on.finish = function(m, e)
    chapters.remove_ships(m)
    if on_finish then
      on_finish(m, e)
    end
  end
  chapter.on = on
  return chapters.mission(chapter)
end

---Joins the small firms: a lane to Stile, and better prices at their yards than at Vane's.
function firm.found_the_common()
  campaign.firm_side = "common"
  world.change("lee_shore", {
    links = { "pippin", "verge", "stile" },
    description = "Home of the Common Line, which is three firms and one kettle. The back lane to Stile is theirs.",
  })
  world.change("stile", { stations = { adeyemis = { port = { salvage = 1.15 } } } })
  world.change("barrow", { stations = { hobbs = { port = { salvage = 1.4 } } } })
  world.change("ossuary", { stations = { vane_yard = { port = { salvage = 0.85 } } } })
  world.news(tr("Small firms combine"), tr("Three towing firms are to trade as the Common Line, and have lit a lane \z
    from Lee Shore to Stile. Mr Vane wished them every success, and has cut what his yard pays."))
end

---Joins Vane: a lane to Lych, a partner's prices at his yard, and the end of Hobb and Daughters.
function firm.sign_with_vane()
  campaign.firm_side = "vane"
  world.change("lee_shore", {
    links = { "pippin", "verge", "lych" },
    description = "Vane Salvage's door to the Hearth, with a private lane to Lych and a partner to mind it.",
  })
  world.change("ossuary", { stations = { vane_yard = { port = { salvage = 1.45 } } } })
  world.change("barrow", {
    faction = "salvors",
    description = "The last corner of the Graves that Vane came to own, and the only one that grows anything.",
    stations = {
      hobbs = {
        name = "Vane Barrow",
        port = {
          salvage = 0.9,
          description = "The sign has been done in violet, but HOBB AND DAUGHTERS was welded on, and shows through \z
            when the sun is low. Wrecks are now priced from a table. There are five nails by the door where the \z
            hammers used to hang, and the new manager keeps his hat on one.",
        },
      },
    },
  })
  world.news(tr("Vane takes a partner"), tr("Vane Salvage has lit a lane from Lych to Lee Shore, and has called in \z
    the mortgages of two smaller firms. Hobb and Daughters had traded for fifty-one years."))
end

---Makes the Spare a port where it has come to rest. It is on no chart before that, so a stage names it by `m.port`.
---@param m table
---@param name string
---@param description string
function firm.open_the_spare(m, name, description)
  local pos = m.load.pos
  m.port = "firm_spare"
  world.change(world.system, {
    stations = {
      firm_spare = {
        name = name, pos = { pos.x, pos.y }, radius = m.load.radius, sprite = "gfx/objects/firm_spare.svg", spin = 0,
        port = {
          description = description, tags = { "industry", "chandler", "tow_gear", "tug_yard" },
          market = { scrap = -0.6, alloys = -0.3, machinery = 0.4, grain = 0.5, spirits = 0.6 },
          size = 2, upkeep = 0,
        },
      },
    },
  })
  firm.hand_over(m.load)
  firm.stand_down(m)
  for _, tug in ipairs(m.friends) do
    tug:hold()
  end
end

return firm
