name: Petrified Wood-Kin
type: Creature - Elemental Warrior
cost: '{6}{G}'
pt: 3/3
abilities:
- {kind: rule, rule: cant_be_countered, zone: stack}
- {kind: keyword, name: bloodthirst}
- kind: keyword
  name: protection
  quality:
    kind: filter
    all: [Instant]
