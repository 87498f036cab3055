-- Loads of about 1,500 t, for a heavy tug.
return require("tug_contracts").mission({
  rank = "master", pull = 48000, fee = 10400,
  loads = {
    {
      object = "wreck_dredger", title = "Dredge up the past",
      text = "A dredger has dug itself in, professionally. {} wants the buckets.",
    },
    {
      object = "wreck_power", title = "Power cut",
      text = "{} has had its lights off since the power barge left. It has been asked to come back, and cannot.",
    },
    {
      object = "wreck_water", title = "Water, water",
      text = "A water carrier is overdue at {}, where they have started on the pickles.",
    },
    {
      object = "wreck_freighter", title = "Held in the post",
      text = "Everything that {} has been told is in the post turns out to be in this freighter.",
    },
  },
})
