name: Bloodbraid Marauder
type: Creature - Human Berserker
cost: '{1}{R}'
pt: 3/1
abilities:
- {kind: rule, rule: cant_block}
- kind: continuous
  changes:
  - kind: grant
    keywords: [cascade]
  condition:
    kind: compare
    left:
      kind: distinct
      what: card_types
      of:
        kind: filter
        all: [card]
        zone: graveyard
        owner: you
    relation: '>='
    right: 4
  zone: stack
