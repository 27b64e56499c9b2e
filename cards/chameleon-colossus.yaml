name: Chameleon Colossus
type: Creature - Shapeshifter
cost: '{2}{G}{G}'
pt: 4/4
keywords: [changeling, protection from black]
abilities:
- kind: activated
  effects:
  - kind: apply
    what: self
    changes:
    - kind: modify
      power: {kind: stat, stat: power}
      toughness: {kind: stat, stat: power}
  cost: {mana: '{2}{G}{G}'}
