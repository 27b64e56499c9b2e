name: Bosh, Iron Golem
type: Legendary Artifact Creature - Golem
cost: '{8}'
pt: 6/7
keywords: [trample]
abilities:
- kind: activated
  effects:
  - kind: deal_damage
    amount: {kind: stat, stat: mana_value, of: paid}
    to: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [any target]
  cost:
    mana: '{3}{R}'
    sacrifice:
      kind: choose
      of:
        kind: filter
        all: [Artifact]
