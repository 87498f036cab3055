local lessons = require("lessons")

return {
  place = "top",
  width = 400,

  ---@return Row[]?
  show = function()
    for _, lesson in ipairs(lessons) do
      if lesson.id == campaign.lesson then
        return { { text = lesson.words(ui.key), tone = "accent" } }
      end
    end
    return nil
  end,
}
