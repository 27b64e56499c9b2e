name: Krark-Clan Ironworks
type: Artifact
cost: '{4}'
abilities:
- kind: activated
  effects:
  - kind: add_mana
    mana: [CC]
  cost:
    sacrifice:
      kind: choose
      of:
        kind: filter
        all: [Artifact]
