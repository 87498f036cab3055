-- Posts one item of small news every few minutes of travel. None comes again until all have been used.
local ITEMS = {
  { tr_noop("Haven bearing misses a knock"),
    tr_noop("Residents were awake for the rest of the night. Engineers have put it back.") },
  { tr_noop("Sun seen on Sluice"),
    tr_noop("It was out for eleven minutes. Two trials must be heard again, and a sheet is missing.") },
  { tr_noop("Guild simplifies its forms"), tr_noop("The new short form may be applied for on the long one.") },
  { tr_noop("Compact votes on voting"), tr_noop("A motion to hold fewer ballots has gone to a second ballot.") },
  { tr_noop("Nine out of ten at Verge"),
    tr_noop("The canteen's highest mark in years went to a pilot who did not know she had a tow.") },
  { tr_noop("Sheep delayed at Fallow"),
    tr_noop("Four hundred are on the ceiling of the departure hall. The dogs have been sent up.") },
  { tr_noop("Vane Salvage denies being early"),
    tr_noop("Its tug was passing, the firm says, and had been passing for two days.") },
  { tr_noop("Lamplighters report nothing"),
    tr_noop("This year's statement on the beacons is the same as last year's, but bound.") },
  { tr_noop("Spectacles claimed at Lych"),
    tr_noop("They were lost in the Dark. The owner's daughter says that they suit her.") },
  { tr_noop("Standard tonne polished"),
    tr_noop("Everything in the Long Market now weighs slightly more. Prices have followed.") },
  { tr_noop("Mountain moved at Gilt"),
    tr_noop("Tug pilots are asked not to take it back until the first cheque has cleared.") },
  { tr_noop("Bees object to freighter"),
    tr_noop("Its name and tonnage were read out twice. The master has agreed to pay in advance.") },
  { tr_noop("Mug collected at Stile"),
    tr_noop("Its owner was gone nineteen years. Mrs Adeyemi asked if it was still two sugars.") },
  { tr_noop("Wreckers complain of thefts"),
    tr_noop("Somebody has been taking their wrecks. They ask what the Guild is for.") },
  { tr_noop("Lard steady"),
    tr_noop("The Exchange closed unchanged after a broker's sneeze was ruled not to be an offer.") },
  { tr_noop("Long Acre mislays its pub"),
    tr_noop("It came unhitched in the night. The town expects to pass it again next year.") },
  { tr_noop("Buckets to be measured"),
    tr_noop("Dividend's inspectors will call on Thursday. Several members have moved house.") },
  { tr_noop("Record rhubarb at Candle"), tr_noop("The brothers give thanks, and ask if anybody would like some.") },
  { tr_noop("Rope prices hold"),
    tr_noop("A spokesman for the makers said that there was still some slack in the market.") },
  { tr_noop("Guild rescues yacht"),
    tr_noop("The owner is said to be comfortable, and has not yet been shown the bill.") },
}

---@type MissionFile
return {
  title = "News",
  quiet = true,
  offer = {
    at = "auto",
    flying = true,
    repeatable = true,
    cooldown = 150,
    when = function() return player.mission("tutorial") ~= "active" end,
  },
  stages = {
    {
      start = function()
        local place = (campaign.last_news or math.random(#ITEMS)) % #ITEMS + 1
        campaign.last_news = place
        world.news(table.unpack(ITEMS[place]))
        mission.finish()
      end,
    },
  },
}
