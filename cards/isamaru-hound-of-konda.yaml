{name: 'Isamaru, Hound of Konda', type: Legendary Creature - Dog, cost: '{W}', pt: 2/2}
