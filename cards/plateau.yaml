{name: Plateau, type: Land - Mountain Plains}
