name: Qarsi Sadist
type: Creature - Human Cleric
cost: '{1}{B}'
pt: 1/3
keywords: [exploit]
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
      all: [opponent]
  'on':
  - event: exploits
    subject: self
    other:
      kind: filter
      all: [Creature]
