name: Insist
type: Sorcery
cost: '{G}'
abilities:
- kind: spell
  effects:
  - kind: impose
    ability:
      kind: rule
      rule: cant_be_countered
      what:
        kind: filter
        all: [Creature, spell]
        zone: stack
        controller: you
      spells: next
  - {kind: draw}
