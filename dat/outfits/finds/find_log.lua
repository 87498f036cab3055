return {
  name = "Ship's log",
  kind = "find",
  description = "The last page can still be read.",
  tone = "note",
  icon = "gfx/outfits/find_log.svg",
  price = 40,
  signals = {
    ---@param data { entry: Text }
    ---@param memory table
    wreck_log = function(_, data, memory) memory.text = data.entry end,
  },
}
