-- People who have a reason to go to that kind of port.
local jobs = require("jobs")

local MOST_FOR_BEGINNERS = 12

-- `to` is the tags that suit them, `seats` their least and most, and `remark` what is heard after the first jump.
local PARTIES = {
  {
    who = tr_noop("Pickers"), to = { "farm" }, seats = { 6, 18 },
    text = function(count, port)
      return trn("{1} picker for the season at {2}. They have brought their own ladder.",
        "{1} pickers for the season at {2}. They have brought their own ladders.",
        count, count, port)
    end,
    remark = tr_noop("The pickers have found your rations, and are grading them."),
  },
  {
    who = tr_noop("A vet"), to = { "farm" }, seats = { 1, 1 },
    text = function(_, port)
      return tr("A vet is wanted at {}. She has been told only that it is large and has stopped.", port)
    end,
    remark = tr_noop("The vet listens to your engine for a while, and asks how long it has been off its food."),
  },
  {
    who = tr_noop("Relief shift"), to = { "mine", "industry" }, seats = { 8, 20 },
    text = function(count, port)
      return trn("{1} hand for {2}. The shift that they are relieving has been ringing up to ask.",
        "{1} hands for {2}. The shift that they are relieving has been ringing up to ask.",
        count, count, port)
    end,
    remark = tr_noop("The relief shift is asleep, all of it, in order of seniority."),
  },
  {
    who = tr_noop("Auditors"), to = { "industry", "city", "military" }, seats = { 2, 4 },
    text = function(count, port)
      return trn("{1} auditor for {2}, which is not expecting them. Please keep it that way.",
        "{1} auditors for {2}, which is not expecting them. Please keep it that way.",
        count, count, port)
    end,
    remark = tr_noop("One of the auditors asks, just out of interest, whether you keep your fuel receipts."),
  },
  {
    who = tr_noop("A brass band"), to = { "city", "mine", "farm" }, seats = { 9, 16 },
    text = function(count, port)
      return tr("A band of {1} is due at the contest at {2}. They have promised not to practise.",
        count, port)
    end,
    remark = tr_noop("They are practising."),
  },
  {
    who = tr_noop("Newlyweds"), to = { "city", "farm", "frontier" }, seats = { 3, 3 },
    text = function(_, port)
      return tr("A honeymoon at {}. Three seats: her mother has always wanted to see it.", port)
    end,
    remark = tr_noop("Her mother thinks that the last jump was better."),
  },
  {
    who = tr_noop("Students"), to = { "research" }, seats = { 4, 10 },
    text = function(count, port)
      return trn("{1} student going back to {2}. Most of the weight is washing, now clean.",
        "{1} students going back to {2}. Most of the weight is washing, now clean.",
        count, count, port)
    end,
    remark = tr_noop("A student explains why the jump that you have just made is not possible."),
  },
  {
    who = tr_noop("Recruits"), to = { "military" }, seats = { 6, 18 },
    text = function(count, port)
      return trn("{1} recruit for {2}. Count them off at the other end, and do not stop anywhere nice.",
        "{1} recruits for {2}. Count them off at the other end, and do not stop anywhere nice.",
        count, count, port)
    end,
    remark = tr_noop("One of the recruits has saluted the fire extinguisher."),
  },
  {
    who = tr_noop("Mourners"), to = { "frontier", "industry" }, seats = { 3, 8 },
    text = function(count, port)
      return tr("A family of {1} for {2}. A ship from the Dark has been identified, and there is a watch to collect.",
        count, port)
    end,
    remark = tr_noop("The old woman keeps her eyes shut through the jump. Then she hands round sandwiches."),
  },
  {
    who = tr_noop("No questions"), to = { "den", "black_market" }, seats = { 1, 2 },
    text = function(_, port)
      return tr("Passage to {} for somebody who was never here, and who would like a receipt.", port)
    end,
    remark = tr_noop("A voice from the back asks if anyone is following. It sounds a little hurt that nobody is."),
  },
  {
    who = tr_noop("Homeward"), seats = { 2, 7 },
    text = function(count, port)
      return trn("{1} person missed the packet to {2}, and has had time to agree whose fault it was.",
        "{1} people missed the packet to {2}, and have had time to agree whose fault it was.",
        count, count, port)
    end,
    remark = tr_noop("Somebody in the back says that the packet has cushions."),
  },
  {
    who = tr_noop("Works outing"), to = { "city", "farm" }, seats = { 28, 50 },
    text = function(count, port)
      return trn("The annual outing to {2}: {1} seat, and a crate that is down as sandwiches but clinks.",
        "The annual outing to {2}: {1} seats, and a crate that is down as sandwiches but clinks.",
        count, count, port)
    end,
    remark = tr_noop("The outing has reached the song with the actions."),
  },
  {
    who = tr_noop("Settlers"), to = { "frontier", "mine" }, seats = { 60, 130 },
    text = function(count, port)
      return trn("{1} settler for {2}. They have read the brochure. Let them enjoy the trip.",
        "{1} settlers for {2}. They have all read the same brochure. Let them enjoy the trip.",
        count, count, port)
    end,
    remark = tr_noop("A child wants to know if this is it. You are asked again a minute later."),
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
      title = trc("passengers to a port", "{} to {}", party.who, port.name),
      text = party.text(count, port.name),
      cargo = { passengers = count },
    })
  end,
  stages = {
    {
      deliver = "m.port",
      start = function(m) mission.objective(tr("Take your passengers to {}", world.port(m.port).name)) end,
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
