return { id = "the_bell", name = "The Bell", version = "1.0", description = "A short campaign, with a choice." }
