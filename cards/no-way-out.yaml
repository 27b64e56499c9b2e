name: No Way Out
type: Sorcery
cost: '{2}{B}'
abilities:
- kind: spell
  effects:
  - kind: discard
    amount: 2
    who: {kind: target}
  - kind: create_token
    face:
      name: Zombie
      type: Creature - Zombie
      pt: 2/2
      colors: [black]
      keywords: [decayed]
  targets:
  - fits:
      kind: filter
      all: [opponent]
