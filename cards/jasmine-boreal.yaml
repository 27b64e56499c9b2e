{name: Jasmine Boreal, type: Legendary Creature - Human, cost: '{3}{G}{W}', pt: 4/5}
