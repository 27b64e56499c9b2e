name: Nightdrinker Moroii
type: Creature - Vampire
cost: '{3}{B}'
pt: 4/2
keywords: [flying]
abilities:
- kind: triggered
  effects:
  - {kind: lose_life, amount: 3}
  'on':
  - {event: moves, subject: self, destination: battlefield}
- kind: keyword
  name: disguise
  cost: {mana: '{B}{B}'}
