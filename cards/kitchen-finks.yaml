name: Kitchen Finks
type: Creature - Ouphe
cost: '{1}{G/W}{G/W}'
pt: 3/2
keywords: [persist]
abilities:
- kind: triggered
  effects:
  - {kind: gain_life, amount: 2}
  'on':
  - {event: moves, subject: self, destination: battlefield}
