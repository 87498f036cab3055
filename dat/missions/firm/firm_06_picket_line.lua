local chapters = require("chapters")
local firm = require("firm")

local MIDDLE = vec(2700, 2900)
local SOUP = MIDDLE + { -1150, 300 }
local RADIUS = 480 -- m
local PICKETS, GAP = 8, 75 -- The gap is in degrees.
local MARCH = 4 -- °/s
local INSIDE, OUTSIDE = 270, 640 -- m from the middle

---@param m table
---@param place integer
---@return Vector
local function station(m, place)
  return MIDDLE + vec(RADIUS, 0):rotated(m.turned + GAP / 2 + (place - 1) * (360 - GAP) / (PICKETS - 1))
end

---@param m table
local function lay_out(m)
  m.turned, m.pickets, m.mark = 20, {}, MIDDLE
  m.soup, m.ward = firm.thing("firm_soup", SOUP), firm.wreck("wreck_hospital", MIDDLE, 180)
  m.load = m.soup
  for place = 1, PICKETS do
    m.pickets[place] = firm.tug("capstan", tr("Vane {}", 8 + place), "salvors", station(m, place))
    if place > 1 then
      world.tether(m.pickets[place - 1], m.pickets[place], { solid = false, length = 350, nodes = 10 })
    end
  end
end

---The gap is taken from where the end tugs really are, since they lag behind their stations.
---@param m table
local function march(m)
  m.turned = m.turned + MARCH * chapters.TICK
  for place, picket in ipairs(m.pickets) do
    picket:move_to(station(m, place))
  end
  m.gap = ((m.pickets[1].pos - MIDDLE):unit() + (m.pickets[PICKETS].pos - MIDDLE):unit()):angle()
  m.mark = MIDDLE + vec(RADIUS, 0):rotated(m.gap)
  mission.camera(player.ship:distance(MIDDLE) < 3 * RADIUS and MIDDLE or nil, 3000)
  firm.drag(m.load, 0.15)
  local is_inside = m.load:distance(MIDDLE) < RADIUS
  local is_in_gap = math.abs(chapters.signed((m.load.pos - MIDDLE):angle() - m.gap)) < GAP / 2
  if m.was_inside ~= nil and is_inside ~= m.was_inside and not is_in_gap then
    mission.fail(tr("Your load crossed the picket line. The gap goes anticlockwise, so go slowly, and aim ahead of \z
      it."))
  end
  m.was_inside = is_inside
end

return firm.mission({
  bar = "vane_yard", system = "ossuary", pos = SOUP, objective = tr_noop("Fly out to the picket"),
}, {
  title = "The picket line",
  text = "Vane's pilots are on strike, and are circling on a rope with one gap in it. Take their soup in through the \z
    gap, and bring a hospital ship out. No load may cross the line.",
  reward = 17000, bonus = 0.5, par = 120, load = 700, pull = 50000, standing = { compact = 5 },
  objects = { "firm_soup", "wreck_hospital" },
  offer = {
    after = { "firm_05_sounding" },
    talk = {
      { bram = "Bram Okoro, comrade, on loan from the Compact! They've never had a strike here, so we're showing them \z
        how. We said form a picket line, and being tug people they've used a real one." },
      { bram = "We need two hundred tonnes of pea soup taken in. And they've gone and surrounded a hospital ship, so \z
        we've voted her out. There's one gap, and it goes round. Use it, for nobody crosses that line!" },
    },
  },
  stages = {
    { id = "meet", objective = "Harpoon the soup", hook = "m.soup", start = lay_out, tick = march },
    {
      id = "soup", objective = "Take the soup in through the moving gap, to the middle of the picket",
      pos = firm.MARK, range = 150, mark = { "m.soup" },
      start = function() mission.camera(player.ship, 2200) end,
      tick = function(m)
        march(m)
        if m.soup:distance(MIDDLE) < INSIDE then
          mission.next()
        end
      end,
      radio = {
        { firm_kit = "Thank you for calling Vane Salvage. All of our pilots are... no, hang it. He's charging us for \z
          rope. By the metre! They've made me chairman, I was nearest the door." },
      },
    },
    {
      id = "ward", objective = "Harpoon the hospital ship, and take her out through the gap",
      pos = firm.MARK, range = 150, mark = { "m.ward" },
      start = function(m)
        firm.hand_over(m.soup)
        m.load, m.was_inside = m.ward, nil
      end,
      tick = function(m)
        march(m)
        if m.ward:distance(MIDDLE) > OUTSIDE then
          mission.next()
        end
      end,
      radio = { { firm_kit = "There's leeks in this. These are Dad's leeks. Did he say anything? No. He wouldn't." } },
    },
    {
      id = "berth", objective = "Berth the hospital ship at Vane Yard", tow = "m.ward", to = "vane_yard",
      start = firm.stand_down,
    },
    {
      id = "lobby",
      talk = {
        "In the lobby, the board of little flags has not clicked for six days. The coffee has been let go cold.",
        { bram = "We can last a month on that! And here's a thing, comrade. He told the papers that any fool can fly \z
          a tug, and he's gone out to prove it. Control wants you in the bar." },
      },
    },
  },
})
