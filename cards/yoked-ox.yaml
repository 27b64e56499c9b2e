{name: Yoked Ox, type: Creature - Ox, cost: '{W}', pt: 0/4}
