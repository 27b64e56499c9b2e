name: 'Summon: G.F. Ifrit'
type: Enchantment Creature - Saga Demon
cost: '{2}{R}'
pt: 3/2
abilities:
- kind: triggered
  effects:
  - kind: may
    effects:
    - {kind: discard}
    - {kind: draw}
  'on':
  - {event: counters_put, subject: self, counter: lore, reaching: 1}
- kind: triggered
  effects:
  - kind: may
    effects:
    - {kind: discard}
    - {kind: draw}
  'on':
  - {event: counters_put, subject: self, counter: lore, reaching: 2}
- kind: triggered
  effects:
  - kind: add_mana
    mana: [R]
  'on':
  - {event: counters_put, subject: self, counter: lore, reaching: 3}
- kind: triggered
  effects:
  - kind: add_mana
    mana: [R]
  'on':
  - {event: counters_put, subject: self, counter: lore, reaching: 4}
