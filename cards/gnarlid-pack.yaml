name: Gnarlid Pack
type: Creature - Beast
cost: '{1}{G}'
pt: 2/2
abilities:
- kind: keyword
  name: multikicker
  cost: {mana: '{1}{G}'}
- kind: enters
  counters:
  - {counter: +1/+1, amount: times_kicked}
