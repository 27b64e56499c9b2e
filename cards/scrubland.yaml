{name: Scrubland, type: Land - Plains Swamp}
