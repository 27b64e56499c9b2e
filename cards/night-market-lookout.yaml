name: Night Market Lookout
type: Creature - Human Rogue
cost: '{B}'
pt: 1/1
abilities:
- kind: triggered
  effects:
  - {kind: lose_life, amount: 1, who: opponents}
  - {kind: gain_life, amount: 1}
  'on':
  - {event: taps, subject: self}
