{name: Savannah Lions, type: Creature - Cat, cost: '{W}', pt: 2/1}
