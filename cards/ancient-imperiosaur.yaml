name: Ancient Imperiosaur
type: Creature - Dinosaur
cost: '{5}{G}{G}'
pt: 6/6
keywords: [convoke, trample]
abilities:
- kind: keyword
  name: ward
  cost: {mana: '{2}'}
- kind: enters
  counters:
  - counter: +1/+1
    amount:
      kind: times
      factor: 2
      of:
        kind: count
        of: {kind: convokers}
