name: Kavu Titan
type: Creature - Kavu
cost: '{1}{G}'
pt: 2/2
abilities:
- kind: keyword
  name: kicker
  cost: {mana: '{2}{G}'}
- kind: enters
  counters:
  - {counter: +1/+1, amount: 3}
  condition: {kind: paid, cost: kicker}
- kind: continuous
  changes:
  - kind: grant
    keywords: [trample]
  condition: {kind: paid, cost: kicker}
