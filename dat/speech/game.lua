return {
  hail_disabled = "There is no answer.",
  hail_hostile = "They are not here to talk.",
  hail_peaceful = "They wish you a slack line and a good day.",
  warning = "Watch your fire!",
  relief = "The dock hands pass a hat round for you: {}.",
}
