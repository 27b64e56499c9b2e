{name: Taiga, type: Land - Mountain Forest}
