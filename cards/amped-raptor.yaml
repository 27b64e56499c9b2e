name: Amped Raptor
type: Creature - Dinosaur
cost: '{1}{R}'
pt: 2/1
keywords: [first strike]
abilities:
- kind: triggered
  effects:
  - {kind: put_counters, counter: energy, amount: 2, 'on': you}
  - kind: if
    condition: {kind: cast_from, zone: hand, by: you, owner: you}
    effects:
    - kind: move
      what:
        kind: top_of
        until:
          kind: filter
          none: [Land]
      to: exile
    - kind: cast
      what:
        kind: fitting
        of: result
        fits:
          kind: filter
          none: [Land]
      cost:
        energy: {kind: stat, stat: mana_value}
  'on':
  - {event: moves, subject: self, destination: battlefield}
