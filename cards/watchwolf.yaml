{name: Watchwolf, type: Creature - Wolf, cost: '{G}{W}', pt: 3/3}
