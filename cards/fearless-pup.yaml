name: Fearless Pup
type: Creature - Wolf
cost: '{R}'
pt: 1/1
keywords: [first strike]
abilities:
- kind: keyword
  name: boast
  abilities:
  - kind: activated
    effects:
    - kind: apply
      what: self
      changes:
      - {kind: modify, power: 2}
    cost: {mana: '{2}{R}'}
