{name: Badlands, type: Land - Swamp Mountain}
