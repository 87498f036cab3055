return {
  id = "short_cut", name = "Short cut", version = "1.0", game = ">= 0.2",
  description = "Alder is linked to Cinder, and no longer to Pippin.",
}
