name: Bident of Thassa
type: Legendary Enchantment Artifact
cost: '{2}{U}{U}'
abilities:
- kind: triggered
  effects:
  - kind: may
    effects:
    - {kind: draw}
  'on':
  - event: damage
    subject:
      kind: filter
      all: [Creature]
      controller: you
    other: players
    combat: true
- kind: activated
  effects:
  - kind: impose
    ability:
      kind: rule
      rule: must_attack
      what:
        kind: filter
        all: [Creature]
        controller: opponents
  cost: {mana: '{1}{U}', tap: true}
