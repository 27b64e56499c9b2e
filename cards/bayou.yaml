{name: Bayou, type: Land - Swamp Forest}
