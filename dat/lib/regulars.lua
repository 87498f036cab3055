-- Makes the mission of a regular: somebody in a bar who remembers the player, and passes on rumours. A mod adds one
-- with a file in missions/ as short as this. `Regular` lists what else it may have.
--
--   return require("regulars").mission({
--     id = "pye", who = "trader", name = tr_noop("Mrs Pye"), ports = { "skep" }, title = "Just talk: Mrs Pye",
--     hello = { tr_noop("You're new."), tr_noop("You again.") },
--   })
local checks, text = require("plan_checks"), require("towline.text")
local tr, trn, tr_noop = text.tr, text.trn, text.tr_noop

local regulars = {}

local DRINK = 20 -- cr
local HOME_PORTS, LOADS_FIRST = { haven = true, tern = true, verge_station = true }, 3
local RUMOURED = { "lost_", "side_", "uncharted_", "after_", "firm_01", "lights_01" }
local STORIES = { "story_%d", "story_home", "story_light", "lost_", "side_", "uncharted_", "after_", "firm_",
  "lights_" }
local MOST_RUMOURS = 6 -- Only the nearest are passed on.
local FEWEST_RUMOURS = 3 -- Sites make up the number, so that the next rumour is never the last one again.
local REGIONS = { "alder", "cinder", "meridian", "barrow", "candle", "hook" } -- A system in each that has regulars.
local FIELDS = {
  id = "string", who = "string", name = "string?", title = "string", text = "string?", ports = "table?",
  region_of = "string?", with = "string?", without = "string?", travels = "boolean?", hello = "table",
  remarks = "table?", work = "string?", site = "string?", thanks = "string?", questions = "table?",
}
local PLAIN = {
  work = tr_noop("Ask in the bar at {}. The job is called \"{}\"."),
  site = tr_noop("Try {}. It has {} left."),
  thanks = tr_noop("Your health. Here's another."),
}

---@class RegularQuestion
---@field ask string
---@field answers string[][] Each has the player's words, the reply, and what is said of it at the next meeting.

---Whatever a regular says needs `tr_noop`.
---@class Regular
---@field id string Names what is kept in `campaign`.
---@field who string A character.
---@field name? string Shown in place of the character's.
---@field title string
---@field text? string
---@field ports? string[] Ports or tags.
---@field region_of? string Keeps to the region that this system is in.
---@field with? string Keeps to ports with this tag.
---@field without? string Keeps away from ports with this tag.
---@field travels? boolean Is also met in every region that has no regulars of its own.
---@field hello string[] The first is for a stranger, and the rest take turns. A gap takes the number of the meeting.
---@field remarks? table<string, string> By topic: `home` or `light` for the Dark's end, or the id of one of `TOPICS`.
---@field work? string A rumour of a mission. Its gaps take the place and the title.
---@field site? string A rumour of a site. Its gaps take the place and the loads.
---@field thanks? string For a drink.
---@field questions? RegularQuestion[] One is asked at each meeting, in turn.

---@class BarRumour
---@field id string A mission's id, or a system's and a site's.
---@field kind "work"|"site"
---@field name string Of the port or the site.
---@field system string
---@field jumps integer
---@field what Text

---@param id string
---@param patterns string[]
---@return boolean
local function begins_with_any(id, patterns)
  for _, pattern in ipairs(patterns) do
    if id:find("^" .. pattern) then
      return true
    end
  end
  return false
end

---A new pilot's first bars are left to the story.
---@param port? string
---@return boolean
function regulars.are_in(port)
  return port ~= nil and (not HOME_PORTS[port] or player.record.loads >= LOADS_FIRST)
end

---A definition's functions cannot be read, so an offer's `when` is not asked. The stock ones are repeated here: a
---sequel waits for its own ending of the Dark, and one story waits for the deed to the yard.
---@param id string
---@param offer table
---@return boolean
local function is_open(id, offer)
  local ending = id:match("^after_(home)") or id:match("^after_(light)") or campaign.story_ending
  if offer.at ~= "bar" or not player.has_rank(offer.rank) or offer.chance < 1
    or id:find("^after_") and (not ending or ending ~= campaign.story_ending)
    or id == "firm_01_trial_order" and not player.modules.yard_deed
    or offer.retry == false and player.mission(id) == "failed"
  then
    return false
  end
  for _, other in ipairs(offer.after or {}) do
    if player.times_done(other) == 0 then
      return false
    end
  end
  for _, other in ipairs(offer.unless or {}) do
    if player.times_done(other) > 0 or player.mission(other) == "active" then
      return false
    end
  end
  for faction, least in pairs(offer.standing or {}) do
    if world.standing(faction) < least then
      return false
    end
  end
  return true
end

---The nearest port that has an offer and is open to the player.
---@param offer table
---@param jumps table<string, integer>
---@param ports string[] Those on the chart.
---@return PortFacts?
local function nearest_bar(offer, jumps, ports)
  local best
  for _, id in ipairs(ports) do
    local port = (offer.ports or offer.port == id) and world.port(id) or nil
    local has_it = offer.port == id
    for _, wanted in ipairs(port and offer.ports or {}) do
      has_it = has_it or wanted == id or assert(port).tags[wanted]
    end
    if has_it and port and not port.closed and regulars.are_in(id)
      and (jumps[port.system] or math.huge) < (best and jumps[best.system] or math.huge)
    then
      best = port
    end
  end
  return best
end

---@param rumours BarRumour[]
---@param jumps table<string, integer>
local function add_sites(rumours, jumps)
  local systems = world.ids("systems")
  table.sort(systems, function(a, b) return (jumps[a] or math.huge) < (jumps[b] or math.huge) end)
  for _, system in ipairs(systems) do
    if #rumours >= FEWEST_RUMOURS or not jumps[system] then
      return
    end
    for _, field in ipairs(world.fields(system)) do
      if field.site and field.left > 0 then
        rumours[#rumours + 1] = {
          id = system .. " " .. field.id, kind = "site", name = field.name, system = system, jumps = jumps[system],
          what = trn("{} load", "{} loads", field.left, field.left),
        }
      end
    end
  end
end

---What is worth passing on, nearest first. Work in this bar is left out, since the player can see it.
---@return BarRumour[]
function regulars.rumours()
  local jumps, ports, rumours = world.jumps(world.system), world.ids("ports"), {}
  for _, id in ipairs(world.ids("missions")) do
    local def = begins_with_any(id, RUMOURED) and player.times_done(id) == 0
      and (player.mission(id) or "failed") == "failed" and world.def("missions", id)
    local port = def and def.offer and def.title and def.title ~= id and is_open(id, def.offer)
      and nearest_bar(def.offer, jumps, ports)
    if def and port and port.id ~= player.port then
      rumours[#rumours + 1] = {
        id = id, kind = "work", name = port.name, system = port.system, jumps = jumps[port.system], what = def.title,
      }
    end
  end
  table.sort(rumours, function(a, b) return a.jumps < b.jumps end)
  rumours = table.move(rumours, 1, MOST_RUMOURS, 1, {})
  add_sites(rumours, jumps)
  return rumours
end

---@param regular Regular
---@param what "met"|"told"|"said"|"dark"
---@return string
local function key(regular, what)
  return "regular_" .. regular.id .. "_" .. what
end

---@param regular Regular
---@param what "met"|"told"
---@return integer
local function count(regular, what)
  return math.floor(campaign[key(regular, what)] or 0)
end

---The regular's next rumour, but not the one that the player heard last. It is noted in `m` until it has been heard.
---@param regular Regular
---@param m table
---@return Text
local function next_rumour(regular, m)
  local rumours, told = regulars.rumours(), count(regular, "told")
  if #rumours == 0 then
    return tr("There is nothing left out there. You have had it all.")
  elseif rumours[told % #rumours + 1].id == campaign.regulars_last then
    told = told + 1
  end
  local rumour = rumours[told % #rumours + 1]
  m.rumour, m.told = rumour.id, told + 1
  local where = rumour.jumps == 0 and tr("{}, in this system", rumour.name)
    or trn("{} in {}, {} jump from here", "{} in {}, {} jumps from here", rumour.jumps, rumour.name,
      world.chart(rumour.system).name, rumour.jumps)
  return tr(regular[rumour.kind] or PLAIN[rumour.kind], where, rumour.what)
end

---@param regular Regular
---@param m table
local function note_heard(regular, m)
  campaign[key(regular, "told")], campaign.regulars_last = m.told, m.rumour
end

---@param met integer
---@return Text?
local function finished_story(met)
  local ids = {}
  for _, id in ipairs(world.ids("missions")) do
    ids[#ids + 1] = begins_with_any(id, STORIES) and player.times_done(id) > 0 and id or nil
  end
  return #ids > 0 and assert(world.def("missions", ids[met % #ids + 1])).title or nil
end

-- Each finds what fills the gap of a remark, or nothing if there is nothing to remark on.
---@type { id: string, find: fun(met: any): any }[]
local TOPICS = {
  { id = "receipt", find = function() return player.receipt and player.receipt.marks end },
  { id = "rank", find = function() return player.record.loads > 0 and world.def("ranks", player.rank).name end },
  { id = "story", find = finished_story },
  { id = "best", find = function() return player.bests.mass >= 1 and math.floor(player.bests.mass) end },
  { id = "yard", find = function() return player.modules.yard_deed and world.port("own_yard").name end },
  { id = "skipper", find = function(met) return (player.skippers[met % math.max(#player.skippers, 1) + 1] or {}).name
    end },
}

---The end of the Dark comes before anything else, once. The other topics take turns.
---@param regular Regular
---@param m table
---@return Text?
local function remark(regular, m)
  local lines, met, known = regular.remarks or {}, count(regular, "met"), {}
  if lines[campaign.story_ending or ""] and not campaign[key(regular, "dark")] then
    m.dark = true
    return tr(lines[campaign.story_ending])
  end
  for _, topic in ipairs(TOPICS) do
    local fact = lines[topic.id] and topic.find(met)
    known[#known + 1] = fact and tr(lines[topic.id], fact) or nil
  end
  -- The length of the id staggers the regulars, so that they do not all open with the same topic.
  return known[(met + #regular.id) % math.max(#known, 1) + 1]
end

---@param regular Regular
---@return RegularQuestion?
local function question(regular)
  local questions = regular.questions or {}
  return questions[count(regular, "met") % math.max(#questions, 1) + 1]
end

---@param regular Regular
---@param words Text
---@return table
local function page(regular, words)
  return { [regular.who] = words, name = regular.name }
end

---@param regular Regular
---@param answers string[][]
---@param m table
---@return table[]
local function greet(regular, answers, m)
  local met, hello, asked = count(regular, "met"), regular.hello, question(regular)
  local greeting = tr(hello[met > 0 and #hello > 1 and (met - 1) % (#hello - 1) + 2 or 1], met + 1)
  local said = answers[campaign[key(regular, "said")] or 0]
  local pages, aside = { page(regular, said and tr("{} {}", greeting, said[3]) or greeting) }, remark(regular, m)
  pages[#pages + 1] = aside and page(regular, aside) or nil
  pages[#pages + 1] = page(regular, next_rumour(regular, m))
  pages[#pages + 1] = asked and page(regular, asked.ask) or nil
  return pages
end

---@param regular Regular
---@return boolean
local function drinks_here(regular)
  -- See regular_zz_seating.lua.
  if not player.port or campaign.regulars_port ~= player.port or world.time > campaign.regulars_until then
    return false
  end
  local region, tags = world.chart(world.system).region, world.port(player.port).tags
  local is_abroad = regular.travels or false
  for _, system in ipairs(is_abroad and REGIONS or {}) do
    is_abroad = is_abroad and world.chart(system).region ~= region
  end
  return is_abroad or (not regular.region_of or world.chart(regular.region_of).region == region)
    and (not regular.with or tags[regular.with] == true) and not tags[regular.without or ""]
end

---@param regular Regular
---@return MissionFile
function regulars.mission(regular)
  checks.fields("the regular", regular, FIELDS)
  local topics = { home = "string?", light = "string?" }
  for _, topic in ipairs(TOPICS) do
    topics[topic.id] = "string?"
  end
  checks.fields("the remarks", regular.remarks or {}, topics)
  local answers, choices = {}, {}
  for _, asked in ipairs(regular.questions or {}) do
    for _, answer in ipairs(asked.answers) do
      answers[#answers + 1] = answer
      choices[#answers] = { text = answer[1], when = function() return question(regular) == asked end }
    end
  end
  choices[#choices + 1] = { text = tr_noop("Just nod.") }
  return {
    title = regular.title, text = regular.text or tr_noop("No work, only gossip."), quiet = true,
    -- With a `setup`, a repeatable offer is drawn only once in a visit.
    setup = function() return {} end,
    offer = {
      at = "bar", ports = regular.ports, who = regular.who, repeatable = true, choices = choices,
      when = function() return drinks_here(regular) end,
      talk = function(m) return greet(regular, answers, m) end,
    },
    on = {
      answer = function(m, e)
        if not m.is_met then
          m.is_met, m.said = true, answers[e.choice] and e.choice or nil
          campaign[key(regular, "met")], campaign[key(regular, "said")] = count(regular, "met") + 1, m.said
          campaign[key(regular, "dark")] = m.dark or campaign[key(regular, "dark")]
          note_heard(regular, m)
        end
      end,
    },
    stages = {
      {
        id = "reply",
        talk = function(m)
          return { m.said and page(regular, answers[m.said][2]) or tr("The glass across the table is nearly empty.") }
        end,
        choices = {
          { text = tr_noop("Say good night."), next = "leave" },
          {
            text = tr("Stand a drink, and hear more ({} cr).", DRINK), next = "drink",
            when = function() return player.credits >= DRINK end,
          },
        },
      },
      { id = "leave", start = function() mission.finish() end },
      {
        id = "drink",
        start = function(m)
          player.pay(-DRINK)
          m.more = next_rumour(regular, m)
          note_heard(regular, m)
        end,
        talk = function(m) return { page(regular, regular.thanks or PLAIN.thanks), page(regular, m.more) } end,
      },
    },
  }
end

return regulars
