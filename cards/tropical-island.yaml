{name: Tropical Island, type: Land - Forest Island}
