return { remove = true }
