{name: Savannah, type: Land - Forest Plains}
