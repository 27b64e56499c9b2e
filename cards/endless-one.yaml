name: Endless One
type: Creature - Eldrazi
cost: '{X}'
pt: 0/0
abilities:
- kind: enters
  counters:
  - {counter: +1/+1, amount: x}
