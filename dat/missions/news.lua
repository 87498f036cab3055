-- Posts one item of small news every few minutes of travel. None comes again until all have been used.
local ITEMS = {
  { "Haven bearing misses a knock", "Residents were awake for the rest of the night. Engineers have put it back." },
  { "Sun seen on Sluice", "It was out for eleven minutes. Two trials must be heard again, and a sheet is missing." },
  { "Guild simplifies its forms", "The new short form may be applied for on the long one." },
  { "Compact votes on voting", "A motion to hold fewer ballots has gone to a second ballot." },
  { "Nine out of ten at Verge", "The canteen's highest mark in years went to a pilot who did not know she had a tow." },
  { "Sheep delayed at Fallow", "Four hundred are on the ceiling of the departure hall. The dogs have been sent up." },
  { "Vane Salvage denies being early", "Its tug was passing, the firm says, and had been passing for two days." },
  { "Lamplighters report nothing", "This year's statement on the beacons is the same as last year's, but bound." },
  { "Spectacles claimed at Lych", "They were lost in the Dark. The owner's daughter says that they suit her." },
  { "Standard tonne polished", "Everything in the Long Market now weighs slightly more. Prices have followed." },
  { "Mountain moved at Gilt", "Tug pilots are asked not to take it back until the first cheque has cleared." },
  { "Bees object to freighter", "Its name and tonnage were read out twice. The master has agreed to pay in advance." },
  { "Mug collected at Stile", "Its owner was gone nineteen years. Mrs Adeyemi asked if it was still two sugars." },
  { "Wreckers complain of thefts", "Somebody has been taking their wrecks. They ask what the Guild is for." },
  { "Lard steady", "The Exchange closed unchanged after a broker's sneeze was ruled not to be an offer." },
  { "Long Acre mislays its pub", "It came unhitched in the night. The town expects to pass it again next year." },
  { "Buckets to be measured", "Dividend's inspectors will call on Thursday. Several members have moved house." },
  { "Record rhubarb at Candle", "The brothers give thanks, and ask if anybody would like some." },
  { "Rope prices hold", "A spokesman for the makers said that there was still some slack in the market." },
  { "Guild rescues yacht", "The owner is said to be comfortable, and has not yet been shown the bill." },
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
