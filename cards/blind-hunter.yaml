name: Blind Hunter
type: Creature - Bat
cost: '{2}{W}{B}'
pt: 2/2
keywords: [flying, haunt]
abilities:
- kind: triggered
  effects:
  - kind: lose_life
    amount: 2
    who: {kind: target}
  - {kind: gain_life, amount: 2}
  targets:
  - fits:
      kind: filter
      all: [player]
  'on':
  - {event: moves, subject: self, destination: battlefield}
- kind: triggered
  effects:
  - kind: lose_life
    amount: 2
    who: {kind: target}
  - {kind: gain_life, amount: 2}
  targets:
  - fits:
      kind: filter
      all: [player]
  'on':
  - event: moves
    subject: {kind: haunted}
    origin: battlefield
    destination: graveyard
  zone: exile
