{name: Pearled Unicorn, type: Creature - Unicorn, cost: '{2}{W}', pt: 2/2}
