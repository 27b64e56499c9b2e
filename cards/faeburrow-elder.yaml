name: Faeburrow Elder
type: Creature - Treefolk Druid
cost: '{1}{G}{W}'
pt: 0/0
keywords: [vigilance]
abilities:
- kind: continuous
  changes:
  - kind: modify
    power:
      kind: distinct
      what: colors
      of:
        kind: filter
        all: [permanent]
        controller: you
    toughness:
      kind: distinct
      what: colors
      of:
        kind: filter
        all: [permanent]
        controller: you
- kind: activated
  effects:
  - kind: if
    condition:
      kind: exists
      of:
        kind: filter
        all: [white]
        controller: you
    effects:
    - kind: add_mana
      mana: [W]
  - kind: if
    condition:
      kind: exists
      of:
        kind: filter
        all: [blue]
        controller: you
    effects:
    - kind: add_mana
      mana: [U]
  - kind: if
    condition:
      kind: exists
      of:
        kind: filter
        all: [black]
        controller: you
    effects:
    - kind: add_mana
      mana: [B]
  - kind: if
    condition:
      kind: exists
      of:
        kind: filter
        all: [red]
        controller: you
    effects:
    - kind: add_mana
      mana: [R]
  - kind: if
    condition:
      kind: exists
      of:
        kind: filter
        all: [green]
        controller: you
    effects:
    - kind: add_mana
      mana: [G]
  cost: {tap: true}
