name: Bloom Tender
type: Creature - Elf Druid
cost: '{1}{G}'
pt: 1/1
abilities:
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
