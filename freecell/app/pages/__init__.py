"""Controllers of the sheets that open from the menu, each imported when first used."""
