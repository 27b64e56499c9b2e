name: Deep Goblin Skulltaker
type: Creature - Goblin Warrior
cost: '{2}{B}'
pt: 2/2
keywords: [menace]
abilities:
- kind: triggered
  effects:
  - {kind: put_counters, counter: +1/+1}
  'on':
  - {event: step, player: you, step: end}
  condition:
    kind: exists
    of:
      kind: filter
      all: [permanent, card]
      owner: you
      within:
        kind: involved
        'on': {event: moves, destination: graveyard}
        part: arrival
