-- Loads of about 600 t, for a fleet tug.
return require("tug_contracts").mission({
  rank = "journeyman", pull = 30000, fee = 2900,
  loads = {
    {
      object = "wreck_hospital", title = "The hospital is poorly",
      text = "A hospital ship has been given a week to live. {} would like to operate.",
    },
    {
      object = "wreck_survey", title = "Off the map",
      text = "A survey ship has found somewhere that is not on any chart, and would like to leave it. {} is \z
        paying.",
    },
    {
      object = "wreck_trawler", title = "Sold as seen",
      text = "{} has bought a trawler unseen, and now wishes to see it.",
    },
    {
      object = "wreck_gunboat", title = "Surplus to requirements",
      text = "The Guild has written off a gunboat. {} has written back.",
    },
  },
})
