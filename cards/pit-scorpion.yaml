name: Pit Scorpion
type: Creature - Scorpion
cost: '{2}{B}'
pt: 1/1
abilities:
- kind: triggered
  effects:
  - {kind: put_counters, counter: poison, 'on': other}
  'on':
  - {event: damage, subject: self, other: players}
