name: Linden, the Steadfast Queen
type: Legendary Creature - Human Noble
cost: '{W}{W}{W}'
pt: 3/3
keywords: [vigilance]
abilities:
- kind: triggered
  effects:
  - {kind: gain_life, amount: 1}
  'on':
  - event: attacks
    subject:
      kind: filter
      all: [white, Creature]
      controller: you
