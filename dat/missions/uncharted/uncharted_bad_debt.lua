return require("reach_uncharted").mission({
  system = "bad_debt", from = "florin", pos = { -5672, -222 },
  port = "brightwork", who = "trader", rank = "master", reward = 4500,
  title = "Written off",
  text = "A dead beacon lies on the vault in The Deposit, at Florin. Lift it out, and tow it to its old station.",
  talk = {
    { trader = "There used to be a third lane out of Florin, with a bank at the end of it. When the bank failed they \z
      repossessed the beacon." },
    { trader = "It's in The Deposit, stuck to the vault with the other pledges. Lift it out, and bring it to rest on \z
      its old station. I had eleven credits in that bank, and I'd like to see where they went." },
  },
  lit = {
    { control = "This is an automatic message. Your account is overdrawn. Please call at the branch, and do not come \z
      too close." },
  },
  news = tr_noop("A tug has reopened the lane from Florin to Bad Debt. Everyone who owed the bank money has gone on \z
    holiday."),
})
