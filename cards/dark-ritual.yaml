name: Dark Ritual
type: Instant
cost: '{B}'
abilities:
- kind: spell
  effects:
  - kind: add_mana
    mana: [BBB]
