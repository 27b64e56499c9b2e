name: Altar of the Pantheon
type: Artifact
cost: '{3}'
abilities:
- {kind: rule, rule: more_devotion, what: you, amount: 1}
- kind: activated
  effects:
  - kind: add_mana
    mana: [W, U, B, R, G]
  - kind: if
    condition:
      kind: any_of
      of:
      - kind: exists
        of:
          kind: filter
          all: [God]
          controller: you
      - kind: exists
        of:
          kind: filter
          all: [Demigod]
          controller: you
      - kind: exists
        of:
          kind: filter
          all: [Legendary, Enchantment]
          controller: you
    effects:
    - {kind: gain_life, amount: 1}
  cost: {tap: true}
