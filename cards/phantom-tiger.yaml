name: Phantom Tiger
type: Creature - Cat Spirit
cost: '{2}{G}'
pt: 1/0
abilities:
- kind: enters
  counters:
  - {counter: +1/+1, amount: 2}
- kind: prevent
  to: self
  effects:
  - {kind: remove_counters, counter: +1/+1}
