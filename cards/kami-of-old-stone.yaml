{name: Kami of Old Stone, type: Creature - Spirit, cost: '{3}{W}', pt: 1/7}
