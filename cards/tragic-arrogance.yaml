name: Tragic Arrogance
type: Sorcery
cost: '{3}{W}{W}'
abilities:
- kind: spell
  effects:
  - kind: for_each
    of: players
    effects:
    - kind: remember
      what:
        kind: together
        of:
        - remembered
        - kind: choose
          of:
            kind: filter
            all: [Artifact]
            controller: each
        - kind: choose
          of:
            kind: filter
            all: [Creature]
            controller: each
        - kind: choose
          of:
            kind: filter
            all: [Enchantment]
            controller: each
        - kind: choose
          of:
            kind: filter
            all: [Planeswalker]
            controller: each
  - kind: sacrifice
    what:
      kind: filter
      none: [Land]
      but: remembered
    by: players
