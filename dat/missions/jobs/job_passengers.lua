-- People who have a reason to go to that kind of port.
local jobs = require("jobs")

local MOST_FOR_BEGINNERS = 12

-- `to` is the tags that suit them, `seats` their least and most, and `remark` what is heard after the first jump.
local PARTIES = {
  {
    who = "Pickers", to = { "farm" }, seats = { 6, 18 },
    text = "{count} pickers for the season at {port}. They have brought their own ladders.",
    remark = "The pickers have found your rations, and are grading them.",
  },
  {
    who = "A vet", to = { "farm" }, seats = { 1, 1 },
    text = "A vet is wanted at {port}. She has been told only that it is large and has stopped.",
    remark = "The vet listens to your engine for a while, and asks how long it has been off its food.",
  },
  {
    who = "Relief shift", to = { "mine", "industry" }, seats = { 8, 20 },
    text = "{count} hands for {port}. The shift that they are relieving has been ringing up to ask.",
    remark = "The relief shift is asleep, all of it, in order of seniority.",
  },
  {
    who = "Auditors", to = { "industry", "city", "military" }, seats = { 2, 4 },
    text = "{count} auditors for {port}, which is not expecting them. Please keep it that way.",
    remark = "One of the auditors asks, just out of interest, whether you keep your fuel receipts.",
  },
  {
    who = "A brass band", to = { "city", "mine", "farm" }, seats = { 9, 16 },
    text = "A band of {count} is due at the contest at {port}. They have promised not to practise.",
    remark = "They are practising.",
  },
  {
    who = "Newlyweds", to = { "city", "farm", "frontier" }, seats = { 3, 3 },
    text = "A honeymoon at {port}. Three seats: her mother has always wanted to see it.",
    remark = "Her mother thinks that the last jump was better.",
  },
  {
    who = "Students", to = { "research" }, seats = { 4, 10 },
    text = "{count} students going back to {port}. Most of the weight is washing, now clean.",
    remark = "A student explains why the jump that you have just made is not possible.",
  },
  {
    who = "Recruits", to = { "military" }, seats = { 6, 18 },
    text = "{count} recruits for {port}. Count them off at the other end, and do not stop anywhere nice.",
    remark = "One of the recruits has saluted the fire extinguisher.",
  },
  {
    who = "Mourners", to = { "frontier", "industry" }, seats = { 3, 8 },
    text = "A family of {count} for {port}. A ship from the Dark has been identified, and there is a watch to collect.",
    remark = "The old woman keeps her eyes shut through the jump. Then she hands round sandwiches.",
  },
  {
    who = "No questions", to = { "den", "black_market" }, seats = { 1, 2 },
    text = "Passage to {port} for somebody who was never here, and who would like a receipt.",
    remark = "A voice from the back asks if anyone is following. It sounds a little hurt that nobody is.",
  },
  {
    who = "Homeward", seats = { 2, 7 },
    text = "{count} people missed the packet to {port}, and have had time to agree whose fault it was.",
    remark = "Somebody in the back says that the packet has cushions.",
  },
  {
    who = "Works outing", to = { "city", "farm" }, seats = { 28, 50 },
    text = "The annual outing to {port}: {count} seats, and a crate that is down as sandwiches but clinks.",
    remark = "The outing has reached the song with the actions.",
  },
  {
    who = "Settlers", to = { "frontier", "mine" }, seats = { 60, 130 },
    text = "{count} settlers for {port}. They have all read the same brochure. Let them enjoy the trip.",
    remark = "A child wants to know if this is it. You are asked again a minute later.",
  },
}

---The parties that would go there.
---@param port PortFacts
---@return table[]
local function parties_for(port)
  local parties = {}
  for _, party in ipairs(PARTIES) do
    local fits = party.seats[1] <= MOST_FOR_BEGINNERS or not jobs.for_beginners()
    if fits and (not party.to or jobs.is_any(port, party.to)) then
      parties[#parties + 1] = party
    end
  end
  return parties
end

---@type MissionFile
return {
  offer = { at = "board", repeatable = true },
  setup = function(m)
    local port, jumps = jobs.find_port(1, jobs.for_beginners() and 1 or 3)
    if not port then
      return false
    end
    local party = jobs.pick(parties_for(port))
    local count = math.random(party.seats[1], party.seats[2])
    count = jobs.for_beginners() and math.min(count, MOST_FOR_BEGINNERS) or count
    m.port, m.remark = port.id, party.remark
    local premium = (0.7 + 0.12 * math.sqrt(count)) * (1 + count / 300)
    return jobs.terms({ system = port.system, jumps = jumps, premium = premium, slack = 1.5 }, {
      title = party.who .. " to " .. port.name,
      text = jobs.fill(party.text, { port = port.name, count = count }),
      cargo = { passengers = count },
    })
  end,
  stages = {
    {
      deliver = "m.port",
      start = function(m) mission.objective("Take your passengers to " .. world.port(m.port).name) end,
      on = {
        enter = function(m)
          if m.remark then
            player.tell(m.remark)
            m.remark = nil
          end
        end,
      },
    },
  },
}
