name: Varolz, the Scar-Striped
type: Legendary Creature - Troll Warrior
cost: '{1}{B}{G}'
pt: 2/2
abilities:
- kind: continuous
  what:
    kind: filter
    all: [Creature, card]
    zone: graveyard
    owner: you
  changes:
  - kind: grant
    abilities:
    - {kind: keyword, name: scavenge}
    at_mana_cost: true
- kind: activated
  effects:
  - {kind: regenerate}
  cost:
    sacrifice:
      kind: choose
      of:
        kind: filter
        all: [Creature]
        but: self
