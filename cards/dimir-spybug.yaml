name: Dimir Spybug
type: Creature - Insect
cost: '{U}{B}'
pt: 1/1
keywords: [flying, menace]
abilities:
- kind: triggered
  effects:
  - {kind: put_counters, counter: +1/+1}
  'on':
  - {event: surveils, player: you}
