name: Academy Drake
type: Creature - Drake
cost: '{2}{U}'
pt: 2/2
keywords: [flying]
abilities:
- kind: keyword
  name: kicker
  cost: {mana: '{4}'}
- kind: enters
  counters:
  - {counter: +1/+1, amount: 2}
  condition: {kind: paid, cost: kicker}
